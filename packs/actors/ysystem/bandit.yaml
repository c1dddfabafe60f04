type: ysystemNpc
icon: bandit
folder: foes
system:
  tags: [humanoid]
  attributes: { car: 1, des: 3, fue: 2, int: 0, per: 2 }
  skills:
    fighting: 3
    athletics: 2
    intimidation: 2
    marksmanship: 2
    stealth: 2
    survival: 2
items:
  - { item: y-sword }
  - { item: y-bow }
  - { item: y-padded-coat }
text:
  en:
    name: Bandit
    notes: A deserter who knows every bend of the road, and would rather have your purse than your life.
    profession: Highway robber
  es:
    name: Bandido
    notes: Un desertor que conoce cada recodo del camino y prefiere tu bolsa a tu vida.
    profession: Salteador de caminos
  sk:
    name: Zbojník
    notes: Zbeh, ktorý pozná každú zákrutu cesty a radšej ti vezme mešec než život.
    profession: Lúpežník
