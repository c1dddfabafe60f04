icon: ember-shot
folder: fantasy
system:
  attribute: int
  difficulty: 8
  against: agility
  damage: 1d6+3
  range: 20
  maxTargets: 1
text:
  en:
    name: Ember dart
    kind: Elemental magic
    description:
      You pinch a live coal out of the air and flick it at a foe. It flies hissing, with a thread of
      smoke behind it.
  es:
    name: Dardo de ascua
    kind: Magia elemental
    description:
      Pellizcas el aire, sacas de él una brasa viva y se la lanzas al enemigo. Vuela silbando y deja un
      hilo de humo.
  sk:
    name: Žeravá šípka
    kind: Živelná mágia
    description:
      Zo vzduchu vyštipneš žeravý uhlík a frngneš ho po nepriateľovi. Letí so sykotom a ťahá za sebou
      nitku dymu.
