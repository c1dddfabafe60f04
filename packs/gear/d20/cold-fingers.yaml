type: d20Weapon
icon: shadow-grasp
folder: summoned
system:
  specialisation: brawling
text:
  en:
    name: Cold fingers
    description: Flat, black and able to slip under any collar.
  es:
    name: Dedos fríos
    description: Planos, negros y capaces de colarse por cualquier cuello de camisa.
  sk:
    name: Studené prsty
    description: Ploché a čierne, vkĺznu pod každý golier.
