icon: return-arrow
folder: supers
system:
  attribute: fue
  difficulty: 12
  against: agility
  damage: 2d6+1
  damageType: physical
  range: 10
  maxTargets: 1
  reaction: wounded
  changes:
    - { kind: push, value: "3" }
text:
  en:
    name: Return to sender
    kind: Superpower
    description: Your body keeps the force of a blow just long enough to read the address. Then it goes back, with interest.
  es:
    name: Devolver al remitente
    kind: Superpoder
    description: Tu cuerpo retiene la fuerza de un golpe lo justo para leer el remite. Luego la devuelve con intereses.
  sk:
    name: Späť odosielateľovi
    kind: Superschopnosť
    description: Tvoje telo podrží silu úderu práve tak dlho, aby si prečítalo adresu. Potom ju vráti aj s úrokmi.
