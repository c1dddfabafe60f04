icon: vine-leaf
folder: attack
system:
  attribute: wis
  specialisation: nature
  range: 18
  maxTargets: 1
  duration: { value: 3, unit: rounds }
  damageType: poison
  changes:
    - { kind: damagePerTurn, value: 1d4 }
    - { kind: concentration, value: "-4" }
text:
  en:
    name: Nettle shirt
    description:
      Nettles sprout on the inside of the target's clothes. They sting without pause, and make it very
      hard to keep one's mind on a spell.
  es:
    name: Camisa de ortigas
    description: Al objetivo le nacen ortigas por dentro de la ropa. Pican sin tregua, y así no hay quien se
      concentre en un hechizo.
  sk:
    name: Žihľavová košeľa
    description: Cieľu vyraší pod šatami žihľava. Pŕhli bez prestania a sústrediť sa pri tom na kúzlo je hotové utrpenie.
