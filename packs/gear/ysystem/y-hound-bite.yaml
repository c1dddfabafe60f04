type: ysystemWeapon
icon: fangs
folder: summoned
system:
  kind: oneHanded
text:
  en:
    name: Cold bite
    description: Teeth as chill as the stones of a tomb.
  es:
    name: Mordisco helado
    description: Dientes fríos como las losas de una tumba.
  sk:
    name: Studené tesáky
    description: Zuby chladné ako kamene v hrobke.
