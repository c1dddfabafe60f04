icon: magnet
folder: scifi
system:
  attribute: int
  difficulty: 8
  against: agility
  range: 20
  maxTargets: 1
  duration: { value: 1, unit: rounds }
  changes:
    - { kind: push, value: "-9" }
    - { kind: status, value: prone }
text:
  en:
    name: Tractor thought
    kind: "Psionics: telekinesis"
    description: You think of someone as being nearer. They arrive on their face, without their cover.
  es:
    name: Pensamiento tractor
    kind: "Psiónica: telequinesis"
    description: Piensas en alguien como si estuviera más cerca. Llega de bruces y sin su parapeto.
  sk:
    name: Vlečná myšlienka
    kind: "Psionika: telekinéza"
    description: Predstavíš si niekoho bližšie. Dorazí dolu tvárou a bez svojho úkrytu.
