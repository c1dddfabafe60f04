type: ysystemWeapon
icon: thor-fist
folder: summoned
system:
  kind: twoHanded
text:
  en:
    name: Granite fists
    description: Slow, mossy and final.
  es:
    name: Puños de granito
    description: Lentos, musgosos y definitivos.
  sk:
    name: Žulové päste
    description: Pomalé, machom obrastené a neúprosné.
