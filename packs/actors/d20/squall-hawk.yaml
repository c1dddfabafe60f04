type: d20Npc
icon: hawk-emblem
folder: summoned
system:
  tags: [elemental]
  resistances: { lightning: immune }
  attributes: { dex: 18, int: 3, wis: 14, cha: 8 }
  health: { max: 8 }
  bonuses: { defence: 4 }
  specialisations:
    - { name: brawling, points: 3 }
items:
  - { item: crackling-talons }
text:
  en:
    name: Squall hawk
    notes: A bird of storm cloud that flies over the front rank to reach the archers.
  es:
    name: Halcón de borrasca
    notes: Un ave de nubarrón que sobrevuela la primera línea para caer sobre los arqueros.
  sk:
    name: Búrkový jastrab
    notes: Vták z búrkového mraku. Preletí ponad prvý rad a vrhne sa na strelcov.
