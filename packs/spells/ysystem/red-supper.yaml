icon: fangs
folder: horror
system:
  attribute: car
  difficulty: 12
  against: composure
  damage: 2d6+1
  damageType: shadow
  range: 5
  maxTargets: 1
  changes:
    - { kind: healing, value: "@dealt/2", on: caster }
    - { kind: stabilityLoss, value: 1d3, on: caster, when: fumble }
text:
  en:
    name: Red supper
    kind: Necromancy
    description: You breathe in, and the colour leaves the victim's face for yours. Botch it, and you see what you are becoming.
  es:
    name: Cena roja
    kind: Nigromancia
    description: Inspiras, y el color abandona la cara de la víctima para subir a la tuya. Si lo haces muy mal, ves en qué te estás convirtiendo.
  sk:
    name: Červená večera
    kind: Nekromancia
    description: Nadýchneš sa a farba z tváre obete prejde do tvojej. Ak to celkom pokazíš, uvidíš, čím sa stávaš.
