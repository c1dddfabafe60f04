type: ysystemArmour
icon: leather-armor
folder: armour
system:
  kind: armour
  level: 2
text:
  en:
    name: Boiled leather
    description: Stiff hide, moulded to the body and smelling of wax.
  es:
    name: Coraza de cuero
    description: Cuero hervido, moldeado al cuerpo y con olor a cera.
  sk:
    name: Kožený kyrys
    description: Vyvarená koža tvarovaná na telo, cítiť z nej vosk.
