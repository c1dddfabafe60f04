type: ysystemWeapon
icon: revolver
folder: weapons
system:
  kind: shortFirearm
text:
  en:
    name: Revolver
    description: Heavy in the pocket, and it never jams.
  es:
    name: Revólver
    description: Pesa en el bolsillo, pero nunca se encasquilla.
  sk:
    name: Revolver
    description: Vo vrecku ťaží, ale nikdy sa nezasekne.
