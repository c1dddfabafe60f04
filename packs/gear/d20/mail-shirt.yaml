type: d20Armour
icon: chain-mail
folder: armour
system:
  defence: 3
text:
  en:
    name: Mail shirt
    description: Riveted rings from shoulder to thigh.
  es:
    name: Camisote de malla
    description: Anillas remachadas desde los hombros hasta el muslo.
  sk:
    name: Krúžková košeľa
    description: Nitované krúžky od pliec až po stehná.
