icon: fire-bottle
folder: potions
system:
  attribute: des
  difficulty: 12
  against: agility
  castingTime: { value: 1, unit: hours }
  expiry: { value: 3, unit: days }
  damage: 1d6+3
  duration: { value: 2, unit: rounds }
  range: 12
  area: { shape: circle, size: 2, origin: target }
  damageType: fire
  changes:
    - { kind: damagePerTurn, value: "2" }
    - { kind: status, value: burning }
text:
  en:
    name: Dragon's hiccup
    kind: Potion
    description: A flask that jumps and gurgles in your pack, made for throwing. It bursts over the target and
      anyone near in a sticky fire that goes on burning.
    preparation: Pitch, brimstone and strong spirits
  es:
    name: Hipo de dragón
    kind: Poción
    description:
      Un frasco que brinca y gorgotea en el zurrón, hecho para arrojarlo. Revienta sobre el blanco y
      quienes lo rodean con un fuego pegajoso que sigue ardiendo.
    preparation: Pez, azufre y orujo
  sk:
    name: Dračia štikútka
    kind: Elixír
    description: Fľaštička, ktorá v kapse poskakuje a klokoce, kým ju nehodíš. Cieľ aj všetkých okolo obleje
      lepkavým ohňom, čo horí ďalej.
    preparation: Smola, síra a silná slivovica
