type: ysystemArmour
icon: templar-shield
folder: armour
system:
  kind: shield
  level: 2
text:
  en:
    name: Knight's shield
    description: Limewood and hide under a much-repainted crest.
  es:
    name: Escudo de caballero
    description: Madera y cuero bajo un blasón muy repintado.
  sk:
    name: Rytiersky štít
    description: Lipové drevo a koža pod často premaľovaným erbom.
