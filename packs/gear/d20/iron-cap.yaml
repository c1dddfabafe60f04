type: d20Armour
icon: light-helm
folder: armour
text:
  en:
    name: Iron cap
    description: An open helmet that also serves for soup.
  es:
    name: Capacete
    description: Un casco abierto que también sirve para la sopa.
  sk:
    name: Železný klobúk
    description: Otvorená prilba, v ktorej sa dá uvariť aj polievka.
