icon: stone-bust
folder: psychic
system:
  attribute: cha
  specialisation: mind
  psychic: negates
  rounds: 2
  range: 18
  noRecast: true
  ignoresArmour: true
  maxTargets: 1
  duration: { value: 10, unit: minutes }
  upkeep: { held: true }
  ends: { breakFree: turn }
  changes:
    - { kind: status, value: paralysis }
text:
  en:
    name: Statues
    description: You turn round suddenly, and the target remembers the rules of the game. It cannot move while you watch, unless it finds the will to cheat.
  es:
    name: Escondite inglés
    description: Te giras de golpe y el objetivo recuerda las reglas del juego. No puede moverse mientras lo mires, salvo que se atreva a hacer trampa.
  sk:
    name: Cukor, káva, limonáda
    description: Prudko sa otočíš a cieľ si spomenie na pravidlá hry. Kým sa dívaš, nepohne sa, ibaže nájde odvahu podvádzať.
