type: ysystemWeapon
icon: broadsword
folder: weapons
system:
  kind: oneHanded
text:
  en:
    name: Sword
    description: A straight blade with a grip worn smooth.
  es:
    name: Espada
    description: Hoja recta y empuñadura pulida por el uso.
  sk:
    name: Meč
    description: Rovná čepeľ s rukoväťou vyhladenou od nosenia.
