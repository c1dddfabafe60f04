icon: prism
folder: supers
system:
  attribute: int
  difficulty: 8
  duration: { value: 10, unit: minutes }
  range: 2
  maxTargets: 1
summons:
  - { item: y-prism-shield }
text:
  en:
    name: Bend the rainbow
    kind: Superpower
    description:
      You catch a ray of light and roll it into a shield of hard colours. It is as much of a handful as
      any shield, and far better looking.
  es:
    name: Doblar el arcoíris
    kind: Superpoder
    description: Atrapas un rayo de luz y lo enrollas hasta formar un escudo de colores sólidos. Estorba como
      cualquier otro, pero luce muchísimo más.
  sk:
    name: Ohnutie dúhy
    kind: Superschopnosť
    description:
      Chytíš lúč svetla a stočíš ho do štítu z tvrdých farieb. Zavadzia ako každý iný štít, ale vyzerá
      oveľa lepšie.
