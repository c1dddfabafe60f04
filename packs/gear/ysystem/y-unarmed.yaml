type: ysystemWeapon
icon: fist
folder: weapons
system:
  kind: unarmed
text:
  en:
    name: Unarmed strike
    description: Fists, elbows, knees and a hard head.
  es:
    name: Golpe sin armas
    description: Puños, codos, rodillas y una cabeza bien dura.
  sk:
    name: Úder bez zbrane
    description: Päste, lakte, kolená a tvrdá hlava.
