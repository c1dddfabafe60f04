icon: heart-beats
folder: attack
system:
  delivery: touch
  attribute: wis
  specialisation: life
  rounds: 2
  damage: 2d10
  ignoresArmour: true
  noRecast: true
  maxTargets: 1
  duration: { value: 1, unit: rounds }
  damageType: shadow
  changes:
    - { kind: status, value: stun }
text:
  en:
    name: Skipped beat
    description:
      You listen for the rhythm of a heart, then tap the chest just off the beat, and its owner reels,
      stunned. Healers do not like to admit that they know this one.
  es:
    name: Latido en falso
    description:
      Escuchas el compás de un corazón y tocas el pecho a contratiempo; su dueño se queda sin resuello.
      A los sanadores no les gusta admitir que lo conocen.
  sk:
    name: Vynechaný úder
    description: Započúvaš sa do rytmu srdca a ťukneš na hruď tesne mimo taktu, až obeť zmeravie. Liečitelia
      neradi priznávajú, že to vedia.
