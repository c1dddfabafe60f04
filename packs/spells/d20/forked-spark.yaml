icon: lightning-trio
folder: attack
system:
  attribute: cha
  specialisation: storm
  range: 18
  damage: 1d8
  maxTargets: 3
  damageType: lightning
text:
  en:
    name: Forked spark
    description:
      The spark splits as it leaves your finger. Each branch finds the foe you meant it for and swerves
      politely round your friends.
  es:
    name: Chispa ramificada
    description: La chispa se abre en ramas al salir de tu dedo. Cada una busca al enemigo que le señalas y
      esquiva a los tuyos.
  sk:
    name: Rozvetvená iskra
    description: Iskra sa ti na konci prsta rozvetví. Každý výhonok si nájde určeného nepriateľa a tvojich druhov obíde.
