icon: fire-breath
folder: fantasy
system:
  attribute: fue
  difficulty: 12
  against: agility
  damage: 2d6+2
  area: { shape: cone, size: 6, origin: caster }
  damageType: fire
text:
  en:
    name: Forge breath
    kind: Elemental magic
    description:
      Your ribs creak like a smith's bellows, and you breathe out a fan of white heat and sparks. It
      does not tell friend from foe.
  es:
    name: Aliento de fragua
    kind: Magia elemental
    description:
      Tus costillas crujen como el fuelle de un herrero y exhalas un abanico de chispas y calor blanco.
      No distingue entre amigos y enemigos.
  sk:
    name: Dych vyhne
    kind: Živelná mágia
    description: Rebrá ti zavŕzgajú ako kováčsky mech a vydýchneš vejár iskier a bielej páľavy. Priateľa od
      nepriateľa nerozozná.
