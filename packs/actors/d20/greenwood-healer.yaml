type: d20Character
icon: holy-oak
folder: casters
system:
  tags: [humanoid]
  attributes: { str: 12, dex: 12, con: 12, wis: 17, cha: 12 }
  health: { max: 22 }
  concentration: { trained: true, points: 3 }
  specialisations:
    - { name: nature, points: 2 }
    - { name: life, points: 2 }
    - { name: water, points: 1 }
items:
  - { spell: nettle-shirt }
  - { spell: adders-greeting }
  - { spell: blackthorn-hedge }
  - { spell: howl-at-the-treeline }
  - { spell: red-thread }
  - { spell: harvest-supper }
  - { spell: spring-rinse }
  - { spell: eel-skin }
  - { spell: bar-the-door }
  - { item: quarterstaff }
  - { item: leather-armour }
text:
  en:
    name: Greenwood healer
    notes: She treats woodcutters and wolves in the order in which they arrive. In a fight she calls in the
      wolves' debts.
  es:
    name: Curandera del bosque
    notes: Atiende a leñadores y lobos por orden de llegada. Cuando hay pelea, les cobra el favor a los lobos.
  sk:
    name: Lesná liečiteľka
    notes: Drevorubačov aj vlkov ošetruje v poradí, v akom prišli. Keď príde na boj, vlci jej to oplatia.
