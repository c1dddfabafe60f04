icon: sunbeams
folder: fantasy
system:
  attribute: int
  difficulty: 16
  extraCost: 2
  against: agility
  damage: 4d6+3
  ignoresArmour: true
  duration: { value: 1, unit: rounds }
  range: 40
  learnable: false
  maxTargets: 1
  damageType: holy
  changes:
    - { kind: status, value: blind }
text:
  en:
    name: Verdict of the sun
    kind: High magic
    description: You read out the charge, and the sky passes sentence. A pillar of light falls on the accused,
      shines through armour as through glass and leaves them blind.
    preparation: Open sky, and the accusation spoken aloud
  es:
    name: Sentencia del sol
    kind: Alta magia
    description:
      Tú lees los cargos y el cielo dicta sentencia. Una columna de luz cae sobre el acusado, atraviesa
      su armadura como si fuera vidrio y lo deja ciego.
    preparation: Cielo abierto y la acusación dicha en voz alta
  sk:
    name: Ortieľ slnka
    kind: Vysoká mágia
    description:
      Prednesieš obžalobu a nebo vynesie rozsudok. Na vinníka dopadne stĺp svetla, prejde zbrojou ako
      sklom a oslepí ho.
    preparation: Šíre nebo a nahlas vyslovené obvinenie
