icon: sound-off
folder: scifi
system:
  attribute: int
  difficulty: 12
  against: composure
  range: 20
  area: { shape: circle, size: 3, origin: point, stays: true }
  duration: { value: 1, unit: minutes }
  upkeep: { held: true, cost: 1 }
  scaling: { max: 2, cost: 1, size: 1.5 }
  changes:
    - { kind: status, value: silence }
    - { kind: status, value: deaf }
text:
  en:
    name: Dead air
    kind: "Psionics: telekinesis"
    description: You hold a patch of air perfectly still. Nobody inside can hear, call for help or speak a spell.
  es:
    name: Aire muerto
    kind: "Psiónica: telequinesis"
    description: Mantienes un trozo de aire completamente quieto. Dentro nadie puede oír, pedir ayuda ni pronunciar un hechizo.
  sk:
    name: Hluché miesto
    kind: "Psionika: telekinéza"
    description: Držíš kus vzduchu v úplnej nehybnosti. Nikto v ňom nepočuje, nezavolá o pomoc ani nevysloví kúzlo.
