type: d20Armour
icon: armor-vest
folder: armour
text:
  en:
    name: Gambeson
    description: A coat of quilted linen, warm in winter and warmer in summer.
  es:
    name: Gambesón
    description: "Un jubón de lino acolchado: abriga en invierno y aún más en verano."
  sk:
    name: Prešívaný kabátec
    description: Vrstvy plátna a kúdele. V zime hreje, v lete ešte viac.
