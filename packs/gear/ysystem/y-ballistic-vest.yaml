type: ysystemArmour
icon: kevlar-vest
folder: armour
system:
  kind: armour
  level: 4
text:
  en:
    name: Ballistic vest
    description: Ceramic plates in a sleeve of woven fibre.
  es:
    name: Chaleco antibalas
    description: Placas cerámicas en una funda de fibra trenzada.
  sk:
    name: Nepriestrelná vesta
    description: Keramické pláty v obale z pevných vlákien.
