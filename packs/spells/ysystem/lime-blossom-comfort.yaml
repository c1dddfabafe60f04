icon: teapot-leaves
folder: potions
system:
  attribute: car
  difficulty: 8
  castingTime: { value: 10, unit: minutes }
  expiry: { value: 12, unit: hours }
  duration: { value: 1, unit: hours }
  range: 2
  maxTargets: 1
  changes:
    - { kind: stabilityGain, value: 1d6+2 }
    - { kind: composure, value: "+1" }
text:
  en:
    name: Lime-blossom comfort
    kind: Potion
    description: It stays warm in the flask and tastes of being looked after. Hands stop shaking, and the next
      fright finds the drinker steadier.
    preparation: Lime blossom, honey and a kind word
  es:
    name: Tila de la abuela
    kind: Poción
    description:
      Se mantiene caliente en el frasco y sabe a que alguien te cuida. Las manos dejan de temblar y el
      siguiente susto se encaja mejor.
    preparation: Tila, miel y una palabra cariñosa
  sk:
    name: Lipový čaj starej mamy
    kind: Elixír
    description: Vo fľaške nevychladne a chutí ako domov. Ruky sa po ňom prestanú triasť a ďalšie ľaknutie sa
      znáša ľahšie.
    preparation: Lipový kvet, med a dobré slovo
