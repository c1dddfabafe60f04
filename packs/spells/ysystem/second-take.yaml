icon: film-projector
folder: scifi
system:
  attribute: per
  difficulty: 8
  range: 10
  maxTargets: 1
  duration: { value: 1, unit: minutes }
  ends: { onUse: true }
  changes:
    - { kind: rolls, value: "+4" }
text:
  en:
    name: Second take
    kind: "Psionics: precognition"
    description: You show a friend how their next attempt goes wrong. They do it properly the first time.
  es:
    name: Segunda toma
    kind: "Psiónica: precognición"
    description: Le enseñas a un amigo cómo sale mal su próximo intento. Lo hace bien a la primera.
  sk:
    name: Druhá klapka
    kind: "Psionika: predvídanie"
    description: Ukážeš priateľovi, ako sa jeho najbližší pokus pokazí. Na prvý raz ho potom zvládne poriadne.
