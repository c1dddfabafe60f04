icon: domino-mask
folder: scifi
system:
  attribute: car
  difficulty: 12
  range: 2
  maxTargets: 1
  duration: { value: 10, unit: minutes }
  ends: { onAttack: true }
  changes:
    - { kind: status, value: invisible }
text:
  en:
    name: Nobody in particular
    kind: "Psionics: telepathy"
    description: Every mind nearby files the person you touch under furniture. It holds until the furniture attacks.
  es:
    name: Nadie en particular
    kind: "Psiónica: telepatía"
    description: Las mentes cercanas archivan como mobiliario a quien tocas. Funciona hasta que el mobiliario ataca.
  sk:
    name: Nikto zvláštny
    kind: "Psionika: telepatia"
    description: Každá myseľ v okolí si toho, koho sa dotkneš, zaradí medzi nábytok. Platí to, kým nábytok nezaútočí.
