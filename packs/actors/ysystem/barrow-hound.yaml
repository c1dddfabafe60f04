type: ysystemNpc
icon: hound
folder: summoned
system:
  tags: [undead, beast]
  resistances: { poison: immune, shadow: resist, holy: vulnerable }
  attributes: { car: 0, des: 3, fue: 3, int: -2, per: 4 }
  skills:
    tracking: 3
    fighting: 3
    athletics: 2
    hearing: 2
    stealth: 2
  health: { die: 3 }
items:
  - { item: y-hound-bite }
text:
  en:
    name: Barrow hound
    notes: A grey dog that was buried with its chieftain. It follows any scent and leaves no prints.
  es:
    name: Sabueso del túmulo
    notes: Un perro gris al que enterraron con su caudillo. Sigue cualquier rastro y no deja huellas.
  sk:
    name: Mohylový pes
    notes: Sivý pes, ktorého pochovali s jeho náčelníkom. Udrží každú stopu a sám nijakú nezanechá.
