type: d20Armour
icon: templar-shield
folder: armour
system:
  defence: 2
text:
  en:
    name: Kite shield
    description: Limewood and rawhide from chin to shin.
  es:
    name: Escudo de cometa
    description: Tilo y cuero crudo desde la barbilla hasta la espinilla.
  sk:
    name: Mandľový štít
    description: Lipové drevo a surová koža od brady po holeň.
