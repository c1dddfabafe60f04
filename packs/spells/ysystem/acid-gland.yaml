icon: acid-blob
folder: supers
system:
  attribute: des
  difficulty: 8
  against: agility
  damage: 1d3
  duration: { value: 3, unit: rounds }
  range: 8
  maxTargets: 1
  damageType: acid
  changes:
    - { kind: armour, value: "-2" }
text:
  en:
    name: Acid gland
    kind: Mutation
    description:
      You spit with great accuracy and no manners. The burn is slight, but armour goes as soft as wet
      cardboard until the froth dries.
  es:
    name: Glándula de ácido
    kind: Mutación
    description:
      Escupes con mucha puntería y pocos modales. La quemadura es leve, pero el blindaje se queda como
      cartón mojado hasta que se seca la espuma.
  sk:
    name: Kyselinová žľaza
    kind: Mutácia
    description:
      Odpľuješ si veľmi presne a veľmi nevychovane. Popáli to len trochu, ale zbroj zmäkne ako mokrý
      kartón, kým pena nezaschne.
