icon: tear-tracks
folder: psychic
system:
  attribute: cha
  specialisation: shadow
  psychic: half
  range: 18
  damage: 1d6
  maxTargets: 1
  ignoresArmour: true
  duration: { value: 2, unit: rounds }
  damageType: mind
  changes:
    - { kind: attack, value: "-2" }
text:
  en:
    name: Borrowed grief
    description:
      You hand the target the sorrow of a stranger's funeral. The heart aches, the eyes brim and every
      blow falls listlessly.
    partial: The target knows the grief for someone else's, and soon dries its eyes.
  es:
    name: Luto ajeno
    description:
      Le endosas al objetivo la pena del entierro de un desconocido. Le duele el pecho, se le nubla la
      vista y golpea sin ganas.
    partial: El objetivo comprende que la pena no es suya y pronto se seca las lágrimas.
  sk:
    name: Cudzí žiaľ
    description:
      Zavalíš cieľ smútkom z pohrebu, na ktorom nikdy nebol. Zviera mu srdce, cez slzy nevidí a útočí
      bez chuti.
    partial: Cieľ pochopí, že žiaľ nie je jeho, a čoskoro si utrie slzy.
