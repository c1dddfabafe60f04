icon: skeletal-hand
folder: horror
system:
  attribute: fue
  difficulty: 8
  against: agility
  damage: 1d6+1
  duration: { value: 3, unit: rounds }
  range: 2
  maxTargets: 1
  damageType: cold
  changes:
    - { kind: fue, value: "-1" }
text:
  en:
    name: Grave-cold hand
    kind: Necromancy
    description: Your hand turns blue and bloodless. Where it grips, it leaves black fingerprints and the
      feebleness of a deathbed.
  es:
    name: Mano de difunto
    kind: Nigromancia
    description: La mano se te queda azul y sin sangre. Donde agarra deja huellas negras y una flojera de lecho de muerte.
  sk:
    name: Umrlčia ruka
    kind: Nekromancia
    description: Ruka ti zmodrie a odkrví sa. Kde stisne, tam ostanú čierne odtlačky a slabosť ako na smrteľnej posteli.
