type: d20Armour
icon: ice-shield
folder: summoned
system:
  defence: 3
text:
  en:
    name: Pond-ice shield
    description: Thick and green, with a surprised carp inside.
  es:
    name: Escudo de hielo
    description: Grueso y verdoso, con una carpa atónita dentro.
  sk:
    name: Štít z ľadu
    description: Hrubý, zelenkastý a so zamrznutým prekvapeným kaprom.
