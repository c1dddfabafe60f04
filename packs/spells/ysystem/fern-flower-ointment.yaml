icon: fern
folder: potions
system:
  attribute: per
  difficulty: 16
  castingTime: { value: 3, unit: hours }
  expiry: { value: 1, unit: days }
  duration: { value: 10, unit: minutes }
  range: 2
  maxTargets: 1
  changes:
    - { kind: status, value: invisible }
text:
  en:
    name: Fern-flower ointment
    kind: Ointment
    description:
      The fern's flower is never seen, and neither is anyone who rubs it on. Blows aimed at the sound
      of their breathing mostly go wide.
    preparation: A fern flower, picked without looking back
  es:
    name: Ungüento de flor de helecho
    kind: Ungüento
    description:
      A la flor del helecho no la ve nadie, y a quien se unta con ella, tampoco. Los golpes lanzados de
      oído suelen dar en el aire.
    preparation: Una flor de helecho cortada sin mirar atrás
  sk:
    name: Masť z kvetu papradia
    kind: Masť
    description:
      Kvet papradia nikto nevidí a nevidno ani toho, kto sa ním natrie. Rany vedené podľa sluchu idú
      zväčša naprázdno.
    preparation: Kvet papradia odtrhnutý bez obzretia
