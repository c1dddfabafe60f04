type: ysystemArmour
icon: breastplate
folder: armour
system:
  kind: armour
  level: 5
text:
  en:
    name: Full plate
    description: Steel from head to heel, and a squire to buckle it.
  es:
    name: Arnés completo
    description: Acero de pies a cabeza; el escudero que lo abrocha va aparte.
  sk:
    name: Plátová zbroj
    description: Oceľ od hlavy po päty. Bez panoša sa oblieka ťažko.
