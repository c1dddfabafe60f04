icon: evil-book
folder: horror
system:
  attribute: int
  difficulty: 12
  against: agility
  damage: 4d6+2
  damageType: fire
  range: 20
  maxTargets: 1
  changes:
    - { kind: damage, value: 2d6, on: caster, when: failure, type: fire }
text:
  en:
    name: Borrowed fire
    kind: Forbidden lore
    description: The flame is lent to you on condition that somebody burns. The lender does not mind who.
  es:
    name: Fuego fiado
    kind: Saber prohibido
    description: Te fían la llama a condición de que alguien arda. Al prestamista le da igual quién.
  sk:
    name: Oheň na dlh
    kind: Zakázané učenie
    description: Plameň dostaneš pod podmienkou, že niekto zhorí. Veriteľovi je jedno kto.
