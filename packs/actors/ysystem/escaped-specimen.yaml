type: ysystemNpc
icon: gluttonous-smile
folder: foes
size: 2
system:
  tags: [monster]
  resistances: { acid: resist }
  attributes: { car: -2, des: 3, fue: 5, int: -1, per: 3 }
  skills:
    fighting: 3
    might: 3
    athletics: 2
    hearing: 2
    tracking: 2
    intimidation: 2
  casting: { dice: 2 }
items:
  - { spell: acid-gland }
  - { spell: moult }
  - { item: y-mutant-claws }
text:
  en:
    name: Escaped specimen
    notes: It still wears its laboratory tag. Hungry and frightened, it goes first for anyone in a white coat.
  es:
    name: Espécimen fugado
    notes:
      Aún lleva la etiqueta del laboratorio. Tiene hambre y miedo, y ataca antes que a nadie a quien vista
      bata blanca.
  sk:
    name: Tvor z laboratória
    notes: Ešte stále nosí visačku. Je hladný, vystrašený a najprv ide po každom v bielom plášti.
