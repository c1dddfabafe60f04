type: d20Armour
icon: armor-vest
folder: armour
system:
  defence: 1
text:
  en:
    name: Gambeson
    description: A coat of quilted linen, warm in winter and warmer in summer.
  es:
    name: Gambesón
    description: "Un jubón de lino acolchado: abriga en invierno y aún más en verano."
  sk:
    name: Prešívanica
    description: Kabátec z prešívaného plátna. V zime hreje, v lete ešte viac.
