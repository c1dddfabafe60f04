type: gear
icon: cauldron
folder: gear
text:
  en:
    name: Brewing kit
    description: A small pot, a mortar and stoppered bottles packed in straw.
  es:
    name: Útiles de botica
    description: Un caldero pequeño, un mortero y frascos embalados en paja.
  sk:
    name: Bylinkárske náčinie
    description: Kotlík, mažiar a fľaštičky uložené v slame.
