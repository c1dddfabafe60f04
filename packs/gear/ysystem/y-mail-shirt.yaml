type: ysystemArmour
icon: mail-shirt
folder: armour
system:
  kind: armour
  level: 3
text:
  en:
    name: Mail shirt
    description: Riveted rings that jingle at every step.
  es:
    name: Cota de malla
    description: Anillas remachadas que tintinean a cada paso.
  sk:
    name: Krúžková košeľa
    description: Nitované krúžky, ktoré cinkajú pri každom kroku.
