type: d20Weapon
icon: shard-sword
folder: summoned
system:
  damage: 1d12
  specialisation: blades
text:
  en:
    name: Ember sword
    description: The blade still glows from the forge, yet the grip is cool.
  es:
    name: Espada de ascuas
    description: La hoja sigue al rojo, pero la empuñadura está fresca.
  sk:
    name: Žeravý meč
    description: Čepeľ žiari ako vo vyhni, no rukoväť nepáli.
