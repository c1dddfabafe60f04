icon: water-mill
folder: attack
system:
  delivery: area
  attribute: wis
  specialisation: water
  damage: 1d8
  area: { shape: line, size: 9, origin: caster }
  duration: { value: 1, unit: rounds }
  damageType: physical
  changes:
    - { kind: attack, value: "-2" }
text:
  en:
    name: Millrace
    description:
      You raise an unseen sluice and a river bursts from between your hands. It leaves those in its way
      bruised and too busy spluttering to aim.
  es:
    name: Caz de molino
    description:
      Alzas una compuerta invisible y un río sale a presión de entre tus manos. Deja a quienes pilla
      magullados y tosiendo demasiado para apuntar.
  sk:
    name: Mlynský náhon
    description:
      Zdvihneš neviditeľné stavidlo a spomedzi dlaní ti vyrazí rieka. Koho zasiahne, ten je dobitý a
      pre kašeľ nevie poriadne mieriť.
