type: d20Weapon
icon: thrown-daggers
folder: weapons
system:
  damage: 1d4
  ranged: true
  specialisation: blades
text:
  en:
    name: Sleeve knives
    description: Flat, unadorned and worn up the sleeve.
  es:
    name: Puñales arrojadizos
    description: Planos, sin adornos y escondidos en la manga.
  sk:
    name: Vrhacie dýky
    description: Ploché, bez ozdôb a ukryté v rukáve.
