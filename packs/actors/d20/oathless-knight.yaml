type: d20Npc
icon: black-knight-helm
folder: foes
system:
  tags: [humanoid]
  attributes: { str: 16, con: 14, wis: 8, cha: 12 }
  health: { max: 34 }
  specialisations:
    - { name: blades, points: 3 }
items:
  - { item: greatsword }
  - { item: plate-armour }
  - { item: visored-helm }
text:
  en:
    name: Oathless knight
    notes: Steel from head to foot and a troubled conscience inside. Psychic spells reach what swords cannot.
  es:
    name: Caballero perjuro
    notes: Acero de pies a cabeza y, dentro, mala conciencia. Los hechizos psíquicos llegan adonde no llega la
      espada.
  sk:
    name: Krivoprísažný rytier
    notes: Od hlavy po päty oceľ a pod ňou zlé svedomie. Psychické kúzla sa dostanú tam, kam meč nie.
