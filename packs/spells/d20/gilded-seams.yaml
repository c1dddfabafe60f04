icon: targeted
folder: attack
system:
  attribute: wis
  specialisation: light
  range: 30
  maxTargets: 1
  duration: { value: 1, unit: minutes }
  changes:
    - { kind: defence, value: "-3" }
text:
  en:
    name: Gilded seams
    description:
      Gold light picks out every gap, strap and soft spot on the target. Your friends need only follow
      the lines.
  es:
    name: Costuras de oro
    description:
      Una luz dorada perfila cada juntura, correa y punto débil del objetivo. A los tuyos les basta con
      seguir el dibujo.
  sk:
    name: Pozlátené švy
    description: Zlaté svetlo obtiahne na cieli každú škáru, remienok aj slabinu. Tvojim druhom stačí mieriť podľa čiar.
