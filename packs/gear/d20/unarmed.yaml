type: d20Weapon
icon: fist
folder: weapons
system:
  damage: 1d2
  specialisation: brawling
text:
  en:
    name: Bare fists
    description: Fists, knees and, at a pinch, the forehead.
  es:
    name: Puño limpio
    description: Puños, rodillas y, si no queda otra, la frente.
  sk:
    name: Holé päste
    description: Päste, kolená a v núdzi aj čelo.
