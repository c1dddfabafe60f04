icon: burning-blobs
folder: attack
system:
  specialisation: fire
  range: 12
  damage: 1d6
  maxTargets: 1
  duration: { value: 2, unit: rounds }
  damageType: fire
  changes:
    - { kind: status, value: burning }
    - { kind: damagePerTurn, value: 1d4 }
text:
  en:
    name: Clinging pitch
    description:
      You lob a gobbet of blazing pitch. It sticks where it lands and goes on burning, however hard the
      target slaps at it.
  es:
    name: Pez ardiente
    description: Arrojas un pegote de pez en llamas. Se agarra donde cae y sigue ardiendo por muchos manotazos que le den.
  sk:
    name: Lepkavá smola
    description: Hodíš hrču horiacej smoly. Prilepí sa, kam dopadne, a horí ďalej, nech ju obeť hasí, ako chce.
