type: d20Weapon
icon: fist
folder: weapons
system:
  damage: 1d2
  specialisation: brawling
text:
  en:
    name: Unarmed strike
    description: Fists, knees and, at a pinch, the forehead.
  es:
    name: Golpe sin armas
    description: Puños, rodillas y, si no queda otra, la frente.
  sk:
    name: Úder bez zbrane
    description: Päste, kolená a v núdzi aj čelo.
