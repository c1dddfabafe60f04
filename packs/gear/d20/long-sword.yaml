type: d20Weapon
icon: broadsword
folder: weapons
system:
  damage: 1d8
  specialisation: blades
text:
  en:
    name: Long sword
    description: Straight, well balanced and usually inherited.
  es:
    name: Espada larga
    description: Recta, bien equilibrada y casi siempre heredada.
  sk:
    name: Dlhý meč
    description: Rovný, dobre vyvážený a zvyčajne zdedený.
