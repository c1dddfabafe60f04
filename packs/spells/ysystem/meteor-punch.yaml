icon: fulguro-punch
folder: supers
system:
  attribute: fue
  difficulty: 16
  against: agility
  damage: 3d6+@fue
  duration: { value: 1, unit: rounds }
  range: 2
  maxTargets: 1
  damageType: physical
  changes:
    - { kind: damage, value: 1d6, type: fire }
    - { kind: status, value: prone }
text:
  en:
    name: Meteor punch
    kind: Superpower
    description:
      You put all your strength behind a fist that glows as it comes. The target ends up on their back,
      in a crater of their own.
  es:
    name: Puñetazo meteoro
    kind: Superpoder
    description: Cargas toda tu fuerza en un puño que se pone al rojo por el camino. El objetivo acaba boca
      arriba, en un cráter de su talla.
  sk:
    name: Meteorická päsť
    kind: Superschopnosť
    description: Celú silu vložíš do päste, ktorá sa cestou rozžeraví. Cieľ skončí na chrbte vo vlastnom kráteri.
