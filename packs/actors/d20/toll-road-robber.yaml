type: d20Npc
icon: hooded-assassin
folder: foes
system:
  tags: [humanoid]
  attributes: { str: 12, dex: 14 }
  health: { max: 15 }
  specialisations:
    - { name: bows, points: 2 }
    - { name: axes, points: 1 }
items:
  - { item: short-bow }
  - { item: hand-axe }
  - { item: leather-armour }
text:
  en:
    name: Toll-road robber
    notes: Shoots from cover, at casters first, and runs when the purse is no longer worth it.
  es:
    name: Salteador de caminos
    notes: Dispara a cubierto, primero a los hechiceros, y huye en cuanto la bolsa deja de compensar.
  sk:
    name: Zbojník z hradskej
    notes: Strieľa z úkrytu, najprv po kúzelníkoch. Keď mu mešec prestane stáť za to, utečie.
