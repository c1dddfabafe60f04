type: ysystemNpc
icon: goblin-head
folder: foes
system:
  tags: [humanoid]
  attributes: { car: 0, des: 2, fue: 0, int: 0, per: 1 }
  skills:
    stealth: 3
    athletics: 2
    fighting: 2
    marksmanship: 2
    concealment: 2
  health: { die: 3 }
items:
  - { item: y-knife }
  - { item: y-bow }
text:
  en:
    name: Goblin
    notes: Brave in a crowd and in the dark. It steals whatever shines and runs when its leader falls.
  es:
    name: Trasgo
    notes: Valiente en grupo y a oscuras. Roba todo lo que brilla y huye en cuanto cae su jefe.
  sk:
    name: Goblin
    notes: Odvážny v húfe a potme. Ukradne všetko, čo sa blyští, a keď padne vodca, utečie.
