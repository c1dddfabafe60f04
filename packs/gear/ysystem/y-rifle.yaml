type: ysystemWeapon
icon: winchester-rifle
folder: weapons
system:
  kind: longFirearm
text:
  en:
    name: Rifle
    description: A walnut stock and a long, patient barrel.
  es:
    name: Rifle
    description: Culata de nogal y un cañón largo y paciente.
  sk:
    name: Puška
    description: Orechová pažba a dlhá, trpezlivá hlaveň.
