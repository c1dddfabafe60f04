type: d20Weapon
icon: flanged-mace
folder: weapons
system:
  damage: 1d8
  specialisation: bludgeons
text:
  en:
    name: Mace
    description: It never needs sharpening.
  es:
    name: Maza
    description: Nunca hay que afilarla.
  sk:
    name: Palcát
    description: Nikdy ho netreba brúsiť.
