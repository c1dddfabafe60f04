icon: bubble-field
folder: scifi
system:
  attribute: int
  difficulty: 12
  range: 10
  maxTargets: 1
  duration: { value: 1, unit: minutes }
  upkeep: { held: true, cost: 1 }
  changes:
    - { kind: resist, value: physical }
    - { kind: armour, value: "+2" }
text:
  en:
    name: Pressure hull
    kind: "Psionics: telekinesis"
    description: You hold a shell of hard air round someone, and blows reach them with little force left. It fails the moment that you do.
  es:
    name: Casco de presión
    kind: "Psiónica: telequinesis"
    description: Sostienes una coraza de aire duro en torno a alguien, y los golpes le llegan casi sin fuerza. Cae en cuanto caes tú.
  sk:
    name: Tlakový plášť
    kind: "Psionika: telekinéza"
    description: Držíš okolo niekoho škrupinu z tvrdého vzduchu a údery k nemu doliehajú zoslabené. Padne vo chvíli, keď padneš ty.
