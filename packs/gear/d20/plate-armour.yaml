type: d20Armour
icon: breastplate
folder: armour
system:
  defence: 5
text:
  en:
    name: Plate harness
    description: Fitted steel that costs as much as a farm.
  es:
    name: Arnés de placas
    description: Acero a medida que cuesta lo que una granja.
  sk:
    name: Plátové brnenie
    description: Oceľ na mieru, za ktorú by sa dal kúpiť statok.
