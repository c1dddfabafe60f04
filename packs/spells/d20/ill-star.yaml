icon: falling-star
folder: psychic
system:
  attribute: wis
  specialisation: shadow
  psychic: negates
  rounds: 3
  range: 30
  maxTargets: 1
  ignoresArmour: true
  duration: { value: 1, unit: days }
  changes:
    - { kind: status, value: curse }
    - { kind: attack, value: "-2" }
    - { kind: save, value: "-3" }
text:
  en:
    name: Ill star
    description: You find the star that the target was born under and pinch it out. Until it rekindles, the
      target's blows go astray and its mind stands ajar.
  es:
    name: Mala estrella
    description:
      Buscas la estrella bajo la que nació el objetivo y la apagas con los dedos. Hasta que vuelva a
      prender, yerra los golpes y tiene la mente entreabierta.
  sk:
    name: Nešťastná hviezda
    description:
      Nájdeš hviezdu, pod ktorou sa cieľ narodil, a zahasíš ju prstami. Kým sa znova nerozsvieti, jeho
      údery idú vedľa a myseľ má pootvorenú.
