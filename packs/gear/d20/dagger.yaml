type: d20Weapon
icon: plain-dagger
folder: weapons
system:
  damage: 1d4
  specialisation: blades
text:
  en:
    name: Dagger
    description: It cuts bread, purse strings and arguments short.
  es:
    name: Daga
    description: Lo mismo corta el pan que una discusión.
  sk:
    name: Dýka
    description: Zmestí sa do čižmy a poslúži pri večeri aj po nej.
