icon: torch
folder: supers
system:
  attribute: car
  difficulty: 8
  range: 10
  maxTargets: 1
  duration: { value: 1, unit: rounds }
  changes:
    - { kind: featGain, value: "1" }
    - { kind: featLoss, value: "1", on: caster }
    - { kind: dice, value: "+1" }
text:
  en:
    name: Pass the torch
    kind: Superpower
    description: This was going to be your big moment. You give it to a friend instead, with a nod.
  es:
    name: Pasar el testigo
    kind: Superpoder
    description: Este iba a ser tu gran momento. Se lo cedes a un amigo con un gesto de la cabeza.
  sk:
    name: Odovzdaná štafeta
    kind: Superschopnosť
    description: Toto mala byť tvoja veľká chvíľa. Kývneš hlavou a prenecháš ju priateľovi.
