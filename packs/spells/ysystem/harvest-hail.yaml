icon: heavy-rain
folder: fantasy
system:
  attribute: per
  difficulty: 16
  extraCost: 1
  against: agility
  damage: 2d6+2
  duration: { value: 1, unit: rounds }
  range: 40
  area: { shape: circle, size: 5, origin: point }
  damageType: physical
  changes:
    - { kind: status, value: prone }
text:
  en:
    name: Harvest hail
    kind: Elemental magic
    description: You whistle down the cloud that every farmer dreads. Hailstones like hens' eggs beat everyone
      beneath it flat to the ground.
  es:
    name: Pedrisco
    kind: Magia elemental
    description:
      Llamas con un silbido a la nube que todo labrador teme. Un granizo como huevos de gallina tumba a
      cuantos pilla debajo.
  sk:
    name: Krupobitie
    kind: Živelná mágia
    description: Zapískaš na mrak, ktorého sa desí každý gazda. Krúpy ako slepačie vajcia zrazia na zem všetkých pod ním.
