type: d20Character
icon: fire-spell-cast
folder: casters
system:
  tags: [humanoid]
  attributes: { str: 14, dex: 12, con: 14, int: 16, cha: 8 }
  health: { max: 26 }
  concentration: { trained: true, points: 3 }
  specialisations:
    - { name: fire, points: 3 }
    - { name: earth, points: 1 }
    - { name: arcana, points: 1 }
    - { name: blades, points: 1 }
items:
  - { spell: anvil-spark }
  - { spell: clinging-pitch }
  - { spell: quarry-fist }
  - { spell: open-the-kiln }
  - { spell: falling-noon }
  - { spell: sword-from-the-embers }
  - { spell: quilted-air }
  - { spell: red-ink }
  - { spell: loose-end }
  - { item: mace }
  - { item: leather-armour }
text:
  en:
    name: Forge mage
    notes: A smith who asked the fire too many questions. As dangerous at arm's length as across the room.
  es:
    name: Mago de la fragua
    notes:
      Un herrero que le hizo demasiadas preguntas al fuego. Tan peligroso de cerca como desde el fondo de la
      sala.
  sk:
    name: Mág z vyhne
    notes: Kováč, ktorý sa ohňa priveľa vypytoval. Nebezpečný je zblízka aj z druhého konca siene.
