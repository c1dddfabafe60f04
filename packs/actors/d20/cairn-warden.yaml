type: d20Npc
icon: rock-golem
folder: summoned
size: 2
system:
  tags: [construct]
  resistances: { poison: immune, lightning: resist, sound: vulnerable }
  attributes: { str: 16, dex: 6, con: 18, int: 4, wis: 12, cha: 6 }
  health: { max: 28 }
  bonuses: { defence: 6 }
  specialisations:
    - { name: brawling, points: 2 }
items:
  - { item: boulder-fist }
text:
  en:
    name: Cairn warden
    notes: A heap of mossy stones that has always looked after travellers. Stand it in a doorway.
  es:
    name: Guardián del majano
    notes: Un montón de piedras musgosas que siempre ha velado por los caminantes. Lo suyo es taponar puertas.
  sk:
    name: Strážca mohyly
    notes: Kopa machom obrastených kameňov, ktorá odjakživa chráni pocestných. Najlepšie poslúži v bráne.
