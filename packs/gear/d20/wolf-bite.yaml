type: d20Weapon
icon: fangs
folder: summoned
system:
  specialisation: brawling
text:
  en:
    name: Wolf's bite
    description: It goes for the hamstring.
  es:
    name: Mordisco de lobo
    description: Siempre busca el corvejón.
  sk:
    name: Vlčie tesáky
    description: Idú rovno po šľachách.
