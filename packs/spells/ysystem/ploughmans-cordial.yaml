icon: jug
folder: potions
system:
  attribute: fue
  difficulty: 8
  castingTime: { value: 30, unit: minutes }
  expiry: { value: 14, unit: days }
  duration: { value: 10, unit: minutes }
  range: 2
  maxTargets: 1
  changes:
    - { kind: fue, value: "+3" }
    - { kind: int, value: "-1" }
text:
  en:
    name: Ploughman's cordial
    kind: Potion
    description: A thick black draught that lends the drinker the strength of an ox, and some of its wits.
    preparation: Black beer, horseradish and shaved horn
  es:
    name: Cordial del gañán
    kind: Poción
    description: Un brebaje negro y espeso que presta a quien lo bebe la fuerza de un buey, y también sus luces.
    preparation: Cerveza negra, rábano picante y raspaduras de cuerno
  sk:
    name: Oráčov životabudič
    kind: Elixír
    description: Hustý čierny nápoj, ktorý dodá silu vola a k nej aj kus jeho rozumu.
    preparation: Čierne pivo, chren a nastrúhaný roh
