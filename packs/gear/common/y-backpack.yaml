type: gear
icon: knapsack
folder: gear
text:
  en:
    name: Backpack
    description: Whatever you need is at the bottom.
  es:
    name: Mochila
    description: Lo que buscas siempre está en el fondo.
  sk:
    name: Batoh
    description: To, čo hľadáš, je vždy na dne.
