icon: beanstalk
folder: summoning
system:
  category: summoning
  attribute: wis
  specialisation: nature
  range: 6
  maxTargets: 1
  duration: { value: 1, unit: hours }
summons:
  - { item: beanstalk-ladder }
text:
  en:
    name: Runner bean
    description:
      You breathe on a bean and it unreels into a living ladder. Take it to any wall, well or window
      that needs one.
  es:
    name: Habichuela trepadora
    description:
      Le echas el aliento a una habichuela y se desenrolla en una escala viva. Llévala al muro, pozo o
      ventana que haga falta.
  sk:
    name: Popínavá fazuľa
    description: Dýchneš na fazuľu a tá sa rozvinie na živý rebrík. Stačí ho odniesť k múru, studni či oknu.
