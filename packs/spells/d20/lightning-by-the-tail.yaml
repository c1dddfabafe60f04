icon: lightning-helix
folder: attack
system:
  attribute: cha
  specialisation: storm
  range: 18
  damage: 2d10
  damageType: lightning
  maxTargets: 1
  changes:
    - { kind: damage, value: 1d8, on: caster, when: failure, type: lightning }
text:
  en:
    name: Lightning by the tail
    description: You seize a bolt far too big for you and swing it. If it finds no foe, it turns round and bites.
  es:
    name: El rayo por la cola
    description: Agarras un rayo que te viene muy grande y lo volteas. Si no encuentra enemigo, se revuelve y te muerde.
  sk:
    name: Blesk za chvost
    description: Schmatneš blesk, na ktorý nestačíš, a zaženieš sa ním. Ak nenájde nepriateľa, zvrtne sa a uhryzne teba.
