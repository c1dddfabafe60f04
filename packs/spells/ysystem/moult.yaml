icon: sand-snake
folder: supers
system:
  attribute: fue
  difficulty: 12
  healing: 3d6+@fue
  duration: { value: 3, unit: rounds }
  range: 2
  maxTargets: 1
  changes:
    - { kind: agility, value: "-2" }
text:
  en:
    name: Moult
    kind: Mutation
    description: The hurt skin splits down the back and is left on the floor, wounds and all; the stronger you
      are, the more comes away. The new body is tender and slow to dodge.
  es:
    name: Muda
    kind: Mutación
    description: La piel herida se abre por la espalda y se queda en el suelo con heridas y todo; cuanto más
      fuerte eres, más se lleva. El cuerpo nuevo está tierno y esquiva mal.
  sk:
    name: Zvliekanie
    kind: Mutácia
    description:
      Poranená koža praskne na chrbte a ostane ležať na zemi aj s ranami; čím viac máš sily, tým viac
      ich odíde. Nové telo je citlivé a uhýba sa pomaly.
