type: d20Weapon
icon: bow-arrow
folder: weapons
system:
  damage: 1d8
  ranged: true
  specialisation: bows
text:
  en:
    name: Longbow
    description: A tall stave of yew that rewards a strong back.
  es:
    name: Arco largo
    description: Una vara alta de tejo que premia las buenas espaldas.
  sk:
    name: Dlhý luk
    description: Vysoký tisový luk, ktorý si žiada silný chrbát.
