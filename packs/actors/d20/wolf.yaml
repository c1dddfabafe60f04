type: d20Npc
icon: wolf-head
folder: summoned
system:
  tags: [beast]
  attributes: { str: 12, dex: 14, con: 12, int: 3, wis: 12, cha: 6 }
  health: { max: 11 }
  bonuses: { defence: 2 }
  specialisations:
    - { name: brawling, points: 2 }
items:
  - { item: wolf-bite }
text:
  en:
    name: Wolf
    notes: Lean, grey and patient. It circles to the flank and picks on whoever stands alone.
  es:
    name: Lobo
    notes: Flaco, gris y paciente. Rodea por el flanco y se ceba en quien se queda solo.
  sk:
    name: Vlk
    notes: Chudý, sivý a trpezlivý. Obchádza zboku a vyberá si toho, kto zostal sám.
