icon: cat
folder: fantasy
system:
  attribute: per
  difficulty: 12
  against: insight
  range: 20
  maxTargets: 1
  duration: { value: 3, unit: rounds }
  reaction: casting
  silent: true
  changes:
    - { kind: status, value: silence }
text:
  en:
    name: Cat got your tongue
    kind: Hedge magic
    description: As a rival draws breath for a long spell, a small grey cat trots off with their voice. It brings it back when it is bored.
  es:
    name: Te comió la lengua el gato
    kind: Magia rural
    description: Cuando un rival toma aire para un hechizo largo, un gatito gris se marcha con su voz. La devuelve cuando se aburre.
  sk:
    name: Mačka vzala jazyk
    kind: Ľudová mágia
    description: Len čo sa súper nadýchne na dlhé kúzlo, sivá mačička mu odbehne s hlasom. Vráti ho, keď ju to omrzí.
