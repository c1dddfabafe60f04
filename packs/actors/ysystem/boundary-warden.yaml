type: ysystemNpc
icon: rock-golem
folder: summoned
size: 2
system:
  tags: [construct]
  resistances: { poison: immune, fire: resist, sound: vulnerable }
  attributes: { car: 0, des: -1, fue: 6, int: -2, per: 1 }
  skills:
    might: 3
    fighting: 3
    observation: 2
    intimidation: 2
  health: { die: 3 }
items:
  - { item: y-granite-fists }
text:
  en:
    name: Boundary warden
    notes: A standing stone that has pulled itself out of the ground. It never hurries, never speaks and never
      gives way.
  es:
    name: Guardián de la linde
    notes: Un hito de piedra que se ha arrancado del suelo. No corre, no habla y no cede el paso.
  sk:
    name: Strážca chotára
    notes: Hraničný kameň, ktorý sa sám vytiahol zo zeme. Neponáhľa sa, nehovorí a neustupuje.
