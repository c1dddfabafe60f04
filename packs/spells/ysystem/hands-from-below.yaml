icon: grasping-claws
folder: horror
system:
  attribute: fue
  difficulty: 12
  against: agility
  range: 15
  maxTargets: 1
  duration: { value: 1, unit: minutes }
  ends: { breakFree: turn }
  scaling: { max: 2, cost: 2, targets: 1 }
  changes:
    - { kind: status, value: restrain }
    - { kind: stabilityLoss, value: 1d3 }
text:
  en:
    name: Hands from below
    kind: Necromancy
    description: Someone is buried almost everywhere. They take the victim by the ankles and hold on until they are kicked off.
  es:
    name: Manos de abajo
    kind: Nigromancia
    description: Casi en cualquier sitio hay alguien enterrado. Agarra a la víctima por los tobillos y no la suelta hasta que se zafa.
  sk:
    name: Ruky zdola
    kind: Nekromancia
    description: Takmer všade je niekto pochovaný. Chytí obeť za členky a drží, kým sa mu nevytrhne.
