type: ysystemArmour
icon: round-shield
folder: armour
system:
  kind: shield
  level: 1
text:
  en:
    name: Buckler
    description: A small shield for quick parries.
  es:
    name: Broquel
    description: Un escudo pequeño para paradas rápidas.
  sk:
    name: Pästný štít
    description: Malý štít na rýchle kryty.
