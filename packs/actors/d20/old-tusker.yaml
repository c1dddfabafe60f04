type: d20Npc
icon: boar
folder: summoned
system:
  tags: [beast]
  attributes: { str: 14, con: 16, int: 3, cha: 6 }
  health: { max: 20 }
  bonuses: { defence: 3 }
  specialisations:
    - { name: brawling, points: 2 }
items:
  - { item: tusks }
text:
  en:
    name: Old tusker
    notes: Scarred by many hunts, all of which he won. He charges in a straight line.
  es:
    name: Jabalí viejo
    notes: Lleva las cicatrices de muchas monterías, y las ganó todas. Embiste en línea recta.
  sk:
    name: Starý kanec
    notes: Nesie jazvy z mnohých poľovačiek a všetky vyhral. Útočí rovno za nosom.
