icon: energy-shield
folder: scifi
system:
  attribute: des
  difficulty: 8
  range: 2
  maxTargets: 1
  duration: { value: 1, unit: rounds }
  reaction: attacked
  changes:
    - { kind: agility, value: "+6" }
text:
  en:
    name: Flinch field
    kind: "Psionics: telekinesis"
    description: You have trained your flinch to reach further than your skin. The shot bends round it.
  es:
    name: Campo reflejo
    kind: "Psiónica: telequinesis"
    description: Has enseñado a tu respingo a llegar más allá de la piel. El disparo se curva a su alrededor.
  sk:
    name: Reflexné pole
    kind: "Psionika: telekinéza"
    description: Tvoje myknutie sa naučilo siahať ďalej než koža. Strela sa okolo neho ohne.
