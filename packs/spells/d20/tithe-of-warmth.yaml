icon: vampire-dracula
folder: attack
system:
  delivery: touch
  attribute: cha
  specialisation: shadow
  damage: 2d6
  damageType: shadow
  maxTargets: 1
  changes:
    - { kind: healing, value: "@dealt/2", on: caster }
text:
  en:
    name: Tithe of warmth
    description: You take hold of a foe and collect what you are owed. Part of what they lose closes your own wounds.
  es:
    name: Diezmo de calor
    description: Agarras a un enemigo y le cobras lo que te debe. Parte de lo que pierde cierra tus propias heridas.
  sk:
    name: Desiatok z tepla
    description: Chytíš nepriateľa a vyberieš si, čo ti patrí. Časť toho, o čo príde, zacelí tvoje vlastné rany.
