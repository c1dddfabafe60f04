icon: drowning
folder: attack
system:
  specialisation: water
  rounds: 2
  range: 12
  ignoresArmour: true
  maxTargets: 1
  duration: { value: 3, unit: rounds }
  damageType: physical
  changes:
    - { kind: status, value: silence }
    - { kind: damagePerTurn, value: 1d8 }
text:
  en:
    name: Dry-land drowning
    description:
      The target tastes salt, and then the tide comes in behind its ribs. No armour keeps it out, and
      no word gets past it.
  es:
    name: Ahogo en seco
    description:
      El objetivo nota un regusto a sal y la marea empieza a subirle por dentro. No hay armadura que la
      contenga ni palabra que salga a flote.
  sk:
    name: Utopenie na suchu
    description: Cieľ zacíti soľ a za rebrami mu začne stúpať príliv. Zbroj ho nezadrží a cez vodu neprejde ani slovo.
