type: d20Armour
icon: visored-helm
folder: armour
system:
  defence: 2
text:
  en:
    name: Visored helm
    description: The world shrinks to a slit, and so does the danger.
  es:
    name: Yelmo con visera
    description: El mundo se reduce a una rendija, y el peligro también.
  sk:
    name: Prilba s priezorom
    description: Svet sa v nej zúži na štrbinu a nebezpečenstvo tiež.
