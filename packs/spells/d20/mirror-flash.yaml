icon: mirror-mirror
folder: attack
system:
  delivery: area
  attribute: cha
  specialisation: light
  area: { shape: cone, size: 6, origin: caster }
  duration: { value: 1, unit: rounds }
  changes:
    - { kind: status, value: blind }
text:
  en:
    name: Mirror flash
    description:
      Your open palm catches a sun that need not be there. Those facing you see only green blots, and
      swing at them.
  es:
    name: Espejuelo
    description:
      Tu palma abierta refleja un sol que ni siquiera tiene por qué estar. Quienes te miran solo ven
      manchas verdes, y contra ellas la emprenden.
  sk:
    name: Prasiatko
    description: Otvorenou dlaňou odrazíš slnko, hoci nijaké nesvieti. Kto stojí pred tebou, vidí len zelené
      škvrny a oháňa sa po nich.
