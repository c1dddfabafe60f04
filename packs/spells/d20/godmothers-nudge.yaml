icon: fairy-wand
folder: defensive
system:
  category: defensive
  attribute: cha
  specialisation: mind
  range: 12
  maxTargets: 1
  duration: { value: 1, unit: minutes }
  ends: { onUse: true }
  changes:
    - { kind: rolls, value: "+4" }
text:
  en:
    name: Godmother's nudge
    description: Someone wiser stands at a friend's elbow, waiting. She helps with the next thing they try, and then has other calls to pay.
  es:
    name: El codazo de la madrina
    description: Alguien más sabio aguarda junto a un amigo. Le ayuda en lo próximo que intente y luego se va, que tiene más visitas.
  sk:
    name: Štuchnutie krstnej mamy
    description: Priateľovi stojí za chrbtom ktosi múdrejší. Pomôže mu s tým, o čo sa pokúsi najbližšie, a potom ide na ďalšiu návštevu.
