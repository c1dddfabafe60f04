type: d20Npc
icon: shadow-follower
folder: summoned
system:
  tags: [spirit]
  resistances: { shadow: immune, poison: immune, holy: vulnerable }
  attributes: { dex: 16, int: 6, cha: 6 }
  health: { max: 6 }
  bonuses: { defence: 3 }
  specialisations:
    - { name: brawling, points: 3 }
items:
  - { item: cold-fingers }
text:
  en:
    name: Loose shadow
    notes: It slides under doors and along walls, delighted to be doing something of its own.
  es:
    name: Sombra suelta
    notes: Se desliza por paredes y bajo las puertas, encantada de ir por fin a su aire.
  sk:
    name: Odpáraný tieň
    notes: Kĺže sa po stenách a popod dvere, celý šťastný, že konečne robí niečo sám.
