type: ysystemWeapon
icon: sawed-off-shotgun
folder: weapons
system:
  kind: longFirearm
text:
  en:
    name: Shotgun
    description: The sound of it being loaded often settles the matter.
  es:
    name: Escopeta
    description: A menudo basta con que la oigan cargar.
  sk:
    name: Brokovnica
    description: Často stačí, keď ju počujú nabíjať.
