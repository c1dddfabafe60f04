type: d20Weapon
icon: fluffy-flame
folder: summoned
system:
  damage: 1d4
  specialisation: brawling
text:
  en:
    name: Smouldering wings
    description: Every beat sheds hot ash.
  es:
    name: Alas humeantes
    description: Cada aleteo suelta ceniza caliente.
  sk:
    name: Tlejúce krídla
    description: Pri každom mávnutí z nich prší horúci popol.
