type: d20Weapon
icon: flat-hammer
folder: summoned
system:
  damage: 2d8
  specialisation: bludgeons
text:
  en:
    name: Basalt maul
    description: Light to its bearer, and to nobody that it hits.
  es:
    name: Almádena de basalto
    description: Ligera para quien la empuña, no para quien la recibe.
  sk:
    name: Čadičové kladivo
    description: Ľahké pre toho, kto ním máva, nie pre toho, koho zasiahne.
