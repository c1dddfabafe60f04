type: d20Weapon
icon: rock
folder: summoned
system:
  damage: 1d10
  specialisation: brawling
text:
  en:
    name: Boulder fist
    description: Slow to rise and quick to fall.
  es:
    name: Puño de peñasco
    description: Tarda en subir y no tarda nada en caer.
  sk:
    name: Balvanová päsť
    description: Dvíha sa pomaly, padá rýchlo.
