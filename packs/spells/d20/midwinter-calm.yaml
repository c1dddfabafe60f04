icon: snowflake-2
folder: defensive
system:
  category: defensive
  delivery: touch
  attribute: wis
  specialisation: frost
  maxTargets: 1
  duration: { value: 1, unit: hours }
  changes:
    - { kind: concentration, value: "+6" }
text:
  en:
    name: Midwinter calm
    description:
      The hush of a snowed-in valley settles on the mind. Shouts and wounds seem far away, and a long
      spell is easier to hold.
  es:
    name: Calma de invierno
    description: Sobre la mente cae el silencio de un valle nevado. Los gritos y las heridas quedan lejos, y
      cuesta menos sostener un hechizo prolongado.
  sk:
    name: Zimné ticho
    description: Na myseľ sadne pokoj zasneženej doliny. Krik aj rany sa zdajú vzdialené a dlhé kúzlo sa ľahšie udrží.
