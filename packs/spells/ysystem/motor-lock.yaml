icon: brain-stem
folder: scifi
system:
  attribute: int
  difficulty: 16
  against: composure
  duration: { value: 3, unit: rounds }
  range: 15
  noRecast: true
  maxTargets: 1
  changes:
    - { kind: status, value: paralysis }
text:
  en:
    name: Motor lock
    kind: "Psionics: telepathy"
    description: You find the place where will turns into movement, and pull the plug. The victim stands wide
      awake, unable to act and hardly able to flinch.
  es:
    name: Bloqueo motor
    kind: "Psiónica: telepatía"
    description: Encuentras el punto donde la voluntad se vuelve movimiento y lo desenchufas. La víctima queda
      bien despierta, sin poder actuar y casi sin poder apartarse.
  sk:
    name: Motorický blok
    kind: "Psionika: telepatia"
    description: Nájdeš miesto, kde sa vôľa mení na pohyb, a vytiahneš zástrčku. Obeť stojí pri plnom vedomí,
      nemôže konať a sotva sa mykne.
