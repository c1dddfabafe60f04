type: d20Npc
icon: skeleton
folder: foes
system:
  tags: [undead]
  resistances: { poison: immune, shadow: resist, holy: vulnerable }
  attributes: { str: 12, dex: 12, int: 4, wis: 8, cha: 4 }
  health: { max: 13 }
  specialisations:
    - { name: blades, points: 1 }
items:
  - { item: short-sword }
  - { item: iron-cap }
  - { item: buckler }
text:
  en:
    name: Skeleton
    notes: Still on guard, though the castle is long gone. It attacks whoever is nearest and never retreats.
  es:
    name: Esqueleto
    notes: Sigue de guardia, aunque del castillo ya no queda nada. Ataca a quien tenga más cerca y jamás retrocede.
  sk:
    name: Kostlivec
    notes: Stále drží stráž, hoci hrad už dávno nestojí. Útočí na najbližšieho a nikdy neustúpi.
