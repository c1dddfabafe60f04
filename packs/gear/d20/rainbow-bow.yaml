type: d20Weapon
icon: lightning-bow
folder: summoned
system:
  damage: 1d10
  ranged: true
  specialisation: bows
text:
  en:
    name: Rainbow bow
    description: Each draw nocks an arrow of a different colour.
  es:
    name: Arco irisado
    description: Cada vez que se tensa aparece una flecha de otro color.
  sk:
    name: Dúhový luk
    description: Pri každom natiahnutí sa na tetive zjaví šíp inej farby.
