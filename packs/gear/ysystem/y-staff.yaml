type: ysystemWeapon
icon: wizard-staff
folder: weapons
system:
  kind: twoHanded
text:
  en:
    name: Iron-shod staff
    description: A friend on the road and a surprise for footpads.
  es:
    name: Bastón herrado
    description: Un amigo en el camino y una sorpresa para los salteadores.
  sk:
    name: Okovaná palica
    description: Opora na cestách a prekvapenie pre zbojníkov.
