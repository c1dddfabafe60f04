icon: drum
folder: fantasy
system:
  attribute: car
  difficulty: 12
  area: { shape: circle, size: 5, origin: caster, who: allies, stays: true, follows: true }
  duration: { value: 1, unit: minutes }
  upkeep: { held: true, cost: 1 }
  changes:
    - { kind: status, value: bless }
    - { kind: composure, value: "+2" }
text:
  en:
    name: Drummer's pace
    kind: Enchantment
    description: You beat time, and the hearts around you fall into step. Friends are bolder and luckier for as long as they keep up.
  es:
    name: Al paso del tambor
    kind: Encantamiento
    description: Marcas el compás y los corazones cercanos cogen el paso. Tus amigos tienen más temple y más suerte mientras no se rezaguen.
  sk:
    name: Bubeníkov krok
    kind: Očarovanie
    description: Udávaš takt a srdcia okolo teba zrovnajú krok. Priatelia majú viac odvahy aj šťastia, kým nezaostanú.
