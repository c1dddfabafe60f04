type: d20Weapon
icon: thrown-daggers
folder: weapons
system:
  damage: 1d4
  ranged: true
  specialisation: blades
text:
  en:
    name: Throwing knives
    description: Flat, unadorned and worn up the sleeve.
  es:
    name: Cuchillos arrojadizos
    description: Planos, sin adornos y escondidos en la manga.
  sk:
    name: Vrhacie nože
    description: Ploché, bez ozdôb a ukryté v rukáve.
