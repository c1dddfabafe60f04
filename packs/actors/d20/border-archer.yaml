type: d20Character
icon: bowman
folder: casters
system:
  tags: [humanoid]
  attributes: { str: 14, dex: 17, con: 12, wis: 14, cha: 8 }
  health: { max: 28 }
  specialisations:
    - { name: bows, points: 3 }
    - { name: blades, points: 1 }
items:
  - { item: longbow }
  - { item: short-sword }
  - { item: leather-armour }
  - { item: iron-cap }
text:
  en:
    name: Border archer
    notes: No magic at all, and a sharp eye for anyone who has started chanting.
  es:
    name: Arquera de la frontera
    notes: Nada de magia, pero muy buen ojo para quien empieza a canturrear un conjuro.
  sk:
    name: Pohraničná lukostrelkyňa
    notes: Kúzliť nevie, zato hneď zbadá každého, kto začne odriekať zaklínadlo.
