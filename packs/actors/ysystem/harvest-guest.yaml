type: ysystemNpc
icon: scarecrow
folder: summoned
system:
  tags: [spirit]
  resistances: { poison: immune, fire: vulnerable }
  attributes: { car: 2, des: 2, fue: 4, int: -1, per: 2 }
  skills:
    intimidation: 3
    fighting: 3
    stealth: 2
    athletics: 2
    tracking: 2
  health: { die: 3 }
items:
  - { item: y-rusty-scythe }
text:
  en:
    name: Harvest guest
    notes: Sacking, straw and something that moves in the straw. It is always a little nearer than it was.
  es:
    name: Convidado de la siega
    notes: Arpillera, paja y algo que se mueve entre la paja. Siempre está un poco más cerca que antes.
  sk:
    name: Dožinkový hosť
    notes: Vrecovina, slama a čosi, čo sa v tej slame hýbe. Zakaždým stojí o kúsok bližšie.
