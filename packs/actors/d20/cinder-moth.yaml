type: d20Npc
icon: butterfly
folder: summoned
system:
  tags: [elemental]
  resistances: { fire: immune, cold: vulnerable }
  attributes: { dex: 16, con: 8, int: 2, cha: 6 }
  health: { max: 4 }
  bonuses: { defence: 2 }
  specialisations:
    - { name: brawling, points: 3 }
items:
  - { item: smouldering-wings }
text:
  en:
    name: Cinder moth
    notes: It flies at faces and is easily swatted, but it never comes alone.
  es:
    name: Polilla de ceniza
    notes: Vuela directa a la cara y cae de un manotazo, pero nunca viene sola.
  sk:
    name: Pahrebová mora
    notes: Letí rovno do tváre. Ľahko ju zraziť, no nikdy nepríde sama.
