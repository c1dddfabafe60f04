icon: barn-owl
folder: potions
system:
  attribute: per
  difficulty: 8
  castingTime: { value: 20, unit: minutes }
  expiry: { value: 3, unit: days }
  duration: { value: 1, unit: hours }
  range: 2
  maxTargets: 1
  changes:
    - { kind: per, value: "+2" }
text:
  en:
    name: Owl-eye ointment
    kind: Ointment
    description:
      Dabbed on the eyelids, it turns the eyes round and golden. Every rustle and glimmer stands out,
      and aiming is a pleasure.
    preparation: Eyebright, beeswax and owl's down
  es:
    name: Ungüento de lechuza
    kind: Ungüento
    description: Untado en los párpados, vuelve los ojos redondos y dorados. No se escapa roce ni destello, y
      apuntar es un gusto.
    preparation: Eufrasia, cera de abeja y plumón de lechuza
  sk:
    name: Sovia masť
    kind: Masť
    description:
      Stačí ju natrieť na viečka a oči sa zaokrúhlia a zozlatnú. Neujde im nijaký pohyb ani záblesk a
      mieriť je radosť.
    preparation: Očianka, včelí vosk a sovie páperie
