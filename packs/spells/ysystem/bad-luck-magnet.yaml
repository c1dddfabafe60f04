icon: banana-peel
folder: supers
system:
  attribute: car
  difficulty: 8
  against: insight
  duration: { value: 3, unit: rounds }
  range: 20
  maxTargets: 1
  changes:
    - { kind: dice, value: "-1" }
text:
  en:
    name: Bad-luck magnet
    kind: Superpower
    description:
      You wink, and probability takes against someone. Laces snap, pigeons interfere, and whatever they
      try goes worse than it should.
  es:
    name: Gafe
    kind: Superpoder
    description:
      Guiñas un ojo y la probabilidad la toma con alguien. Se le rompen los cordones, se le cruzan las
      palomas y todo le sale peor de lo debido.
  sk:
    name: Magnet na smolu
    kind: Superschopnosť
    description: Žmurkneš a pravdepodobnosť si na niekoho zasadne. Trhajú sa mu šnúrky, pletú sa mu do cesty
      holuby a všetko mu ide horšie, než by malo.
