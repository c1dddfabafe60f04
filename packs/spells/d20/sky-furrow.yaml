icon: lightning-storm
folder: attack
system:
  delivery: area
  attribute: cha
  specialisation: storm
  rounds: 3
  damage: 4d6+@cha
  area: { shape: line, size: 18, origin: caster }
  damageType: lightning
text:
  en:
    name: Sky furrow
    description: You harness the storm like an ox and point out the way. It ploughs straight ahead, leaving a
      trench of smoking glass.
  es:
    name: Surco del cielo
    description:
      Unces la tormenta como a un buey y le marcas el camino. Ara en línea recta y deja tras de sí una
      zanja de vidrio humeante.
  sk:
    name: Nebeská brázda
    description: Zapriahneš búrku ako vola a ukážeš jej smer. Orie rovno pred tebou a zostáva po nej ryha plná
      dymiaceho skla.
