type: d20Armour
icon: chest-armor
folder: summoned
system:
  defence: 4
text:
  en:
    name: Glass harness
    description: Clear plates that chime softly at every step.
  es:
    name: Arnés de vidrio
    description: Placas transparentes que tintinean a cada paso.
  sk:
    name: Sklené brnenie
    description: Priezračné pláty, ktoré pri každom kroku ticho cinkajú.
