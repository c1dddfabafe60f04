icon: spiked-shoulder-armor
folder: supers
system:
  attribute: fue
  difficulty: 8
  extraCost: 1
  duration: { value: 3, unit: rounds }
  range: 2
  maxTargets: 1
  changes:
    - { kind: armour, value: "+1" }
summons:
  - { item: y-bone-spurs }
text:
  en:
    name: Bone spurs
    kind: Mutation
    description: Blades of bone slide from the forearms, and the ribs fuse into a breastplate. It hurts every
      time, and ruins the shirt.
  es:
    name: Espolones
    kind: Mutación
    description:
      De los antebrazos salen cuchillas de hueso y las costillas se sueldan en un peto. Duele siempre y
      no hay camisa que lo aguante.
  sk:
    name: Kostené ostrohy
    kind: Mutácia
    description:
      Z predlaktí sa vysunú kostené čepele a rebrá zrastú do panciera. Zakaždým to bolí a zakaždým to
      odnesie košeľa.
