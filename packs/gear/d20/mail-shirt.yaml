type: d20Armour
icon: chain-mail
folder: armour
system:
  defence: 3
text:
  en:
    name: Hauberk
    description: Riveted rings from shoulder to thigh.
  es:
    name: Camisote de malla
    description: Anillas remachadas desde los hombros hasta el muslo.
  sk:
    name: Krúžkové brnenie
    description: Nitované krúžky od pliec až po stehná.
