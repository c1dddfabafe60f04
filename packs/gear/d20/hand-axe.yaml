type: d20Weapon
icon: wood-axe
folder: weapons
system:
  specialisation: axes
text:
  en:
    name: Hand axe
    description: As much at home in the woodpile as in the shield wall.
  es:
    name: Hacha de mano
    description: Tan útil en la leñera como en el muro de escudos.
  sk:
    name: Sekerka
    description: Osvedčí sa pri dreve aj v bitke.
