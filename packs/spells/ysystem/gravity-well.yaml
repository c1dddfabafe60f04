icon: gravitation
folder: scifi
system:
  attribute: int
  difficulty: 16
  extraCost: 1
  against: agility
  duration: { value: 2, unit: rounds }
  range: 30
  area: { shape: circle, size: 4, origin: point, stays: true }
  castingTime: { value: 2, unit: rounds }
  damageType: physical
  changes:
    - { kind: damagePerTurn, value: "3" }
    - { kind: status, value: restrain }
text:
  en:
    name: Gravity well
    kind: "Psionics: telekinesis"
    description:
      You press a thumb into the fabric of space, and the floor groans. Everyone caught in the dent is
      pinned and slowly crushed, armour and all.
  es:
    name: Pozo gravitatorio
    kind: "Psiónica: telequinesis"
    description: Hundes el pulgar en el tejido del espacio y el suelo gime. Quien cae en la abolladura queda
      clavado y se va aplastando, con blindaje y todo.
  sk:
    name: Gravitačná studňa
    kind: "Psionika: telekinéza"
    description:
      Zatlačíš palcom do tkaniva priestoru, až podlaha zastoná. Každého v priehlbine to pribije k zemi
      a pomaly drví aj s pancierom.
