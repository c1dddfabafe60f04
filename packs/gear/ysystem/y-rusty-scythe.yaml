type: ysystemWeapon
icon: scythe
folder: summoned
system:
  kind: twoHanded
text:
  en:
    name: Rusty scythe
    description: The edge alone is bright.
  es:
    name: Guadaña oxidada
    description: Solo el filo sigue brillando.
  sk:
    name: Hrdzavá kosa
    description: Leskne sa na nej len ostrie.
