type: ysystemWeapon
icon: bowie-knife
folder: weapons
system:
  kind: oneHanded
text:
  en:
    name: Knife
    description: It cuts bread, rope and arguments short.
  es:
    name: Cuchillo
    description: Corta el pan, la cuerda y las discusiones.
  sk:
    name: Nôž
    description: Poradí si s chlebom, povrazom aj hádkou.
