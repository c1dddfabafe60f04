icon: supersonic-bullet
folder: scifi
system:
  attribute: per
  difficulty: 16
  against: agility
  damage: 2d6+1
  ignoresArmour: true
  area: { shape: line, size: 30, origin: caster }
  damageType: physical
text:
  en:
    name: Pocket railgun
    kind: "Psionics: telekinesis"
    description: You balance a steel bolt on your thumb and think it up to orbital speed. It passes through
      armour, bulkheads and everyone in line.
    preparation: A small piece of steel
  es:
    name: Cañón de bolsillo
    kind: "Psiónica: telequinesis"
    description: Colocas una tuerca sobre el pulgar y la aceleras con la mente a velocidad orbital. Atraviesa
      blindajes, mamparos y a todo el que esté en fila.
    preparation: Una pieza pequeña de acero
  sk:
    name: Vreckové delo
    kind: "Psionika: telekinéza"
    description: Položíš si na palec maticu a myšlienkou ju urýchliš na orbitálnu rýchlosť. Preletí pancierom,
      priečkami aj každým, kto stojí v rade.
    preparation: Kúsok ocele
