icon: fragrance
folder: supers
system:
  attribute: car
  difficulty: 12
  against: insight
  duration: { value: 3, unit: rounds }
  area: { shape: circle, size: 3, origin: caster }
  changes:
    - { kind: status, value: confusion }
    - { kind: insight, value: "-3" }
text:
  en:
    name: Pheromone haze
    kind: Mutation
    description:
      You give off a scent like rain on warm pavement. Those near you forget whose side they are on,
      and will believe almost anything.
  es:
    name: Bruma de feromonas
    kind: Mutación
    description:
      Desprendes un olor a lluvia sobre asfalto caliente. Quienes están cerca olvidan de qué bando son
      y se creen casi cualquier cosa.
  sk:
    name: Feromónový opar
    kind: Mutácia
    description: Šíri sa z teba vôňa dažďa na teplom chodníku. Kto stojí blízko, zabudne, na čej je strane, a
      uverí takmer všetkému.
