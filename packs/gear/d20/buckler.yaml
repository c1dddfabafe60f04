type: d20Armour
icon: round-shield
folder: armour
system:
  defence: 1
text:
  en:
    name: Buckler
    description: A little steel shield held in the fist.
  es:
    name: Broquel
    description: Un escudo pequeño de acero que se empuña.
  sk:
    name: Pästný štít
    description: Malý oceľový štít, ktorý sa drží v hrsti.
