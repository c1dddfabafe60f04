type: ysystemNpc
icon: delivery-drone
folder: summoned
system:
  tags: [construct]
  resistances: { poison: immune, mind: immune, lightning: vulnerable }
  attributes: { car: -2, des: 3, fue: -1, int: 0, per: 2 }
  skills:
    marksmanship: 3
    observation: 3
    athletics: 2
  health: { die: 3 }
items:
  - { item: y-drone-beam }
text:
  en:
    name: Hard-light drone
    notes: A humming wedge of folded light that scouts and shoots on command.
  es:
    name: Dron de luz sólida
    notes: Una cuña zumbante de luz plegada que explora y dispara cuando se le ordena.
  sk:
    name: Dron z pevného svetla
    notes: Bzučiaci klin z poskladaného svetla, ktorý na povel pátra aj strieľa.
