icon: honey-jar
folder: potions
system:
  attribute: car
  difficulty: 12
  castingTime: { value: 1, unit: hours }
  expiry: { value: 10, unit: days }
  duration: { value: 1, unit: hours }
  range: 2
  maxTargets: 1
  changes:
    - { kind: car, value: "+3" }
    - { kind: insight, value: "-2" }
text:
  en:
    name: Silver-tongue syrup
    kind: Potion
    description: After a spoonful, everything the drinker says sounds wise and delightful. Unluckily, so does
      everything they are told.
    preparation: Quince, honey and a silver spoon
  es:
    name: Jarabe de pico de oro
    kind: Poción
    description:
      Tras una cucharada, todo lo que dice quien lo toma suena sabio y encantador. Por desgracia, a él
      le suena igual todo lo que le cuentan.
    preparation: Membrillo, miel y una cuchara dorada
  sk:
    name: Sirup medových rečí
    kind: Elixír
    description:
      Po lyžičke znie všetko, čo človek povie, múdro a pôvabne. Žiaľ, rovnako mu znie aj všetko, čo mu
      natárajú iní.
    preparation: Duly, med a strieborná lyžička
