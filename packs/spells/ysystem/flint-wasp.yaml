icon: wasp-sting
folder: fantasy
system:
  attribute: int
  difficulty: 8
  against: agility
  damage: 1d6+3
  range: 20
  maxTargets: 1
  damageType: physical
text:
  en:
    name: Flint wasp
    kind: Hedge magic
    description: You snap your fingers, and a chip of flint grows wings and a temper. It streaks at your foe,
      stings to the bone and drops, a pebble again.
  es:
    name: Avispa de pedernal
    kind: Magia rural
    description:
      Chasqueas los dedos y a una esquirla de pedernal le salen alas y mal genio. Se lanza contra tu
      enemigo, pica hasta el hueso y cae convertida de nuevo en guijarro.
  sk:
    name: Kremenná osa
    kind: Ľudová mágia
    description:
      Luskneš prstami a úlomku kremeňa narastú krídla aj zlosť. Vyrazí na nepriateľa, bodne až do kosti
      a spadne na zem ako obyčajný kamienok.
