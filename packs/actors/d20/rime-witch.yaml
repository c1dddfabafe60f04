type: d20Npc
icon: witch-face
folder: foes
system:
  tags: [humanoid]
  resistances: { cold: resist }
  attributes: { str: 8, dex: 14, con: 14, int: 16, wis: 16 }
  health: { max: 30 }
  concentration: { trained: true, points: 5 }
  specialisations:
    - { name: frost, points: 3 }
    - { name: wards, points: 1 }
    - { name: mind, points: 1 }
items:
  - { spell: numbing-sleet }
  - { spell: black-ice }
  - { spell: brittle-iron }
  - { spell: the-glaciers-guest }
  - { spell: lid-of-the-pond }
  - { spell: splinter-of-thought }
  - { spell: snuff-the-word }
  - { item: dagger }
  - { item: gambeson }
text:
  en:
    name: Rime witch
    notes: She fells the front rank with Black ice, snuffs out long spells and saves the glacier for whoever
      annoys her most.
  es:
    name: Bruja de la escarcha
    notes:
      Tumba a la vanguardia con Placa de hielo, apaga los hechizos prolongados y reserva el glaciar para quien más
      la irrite.
  sk:
    name: Mrazivá striga
    notes: Prvý rad zloží Poľadovicou, dlhé kúzla zháša a ľadovec si šetrí pre toho, kto ju najviac nahnevá.
