icon: sinking-ship
folder: horror
system:
  attribute: car
  difficulty: 16
  extraCost: 1
  against: composure
  duration: { value: 2, unit: rounds }
  area: { shape: circle, size: 6, origin: caster }
  changes:
    - { kind: stabilityLoss, value: 1d6 }
    - { kind: status, value: deaf }
    - { kind: dice, value: "-1" }
text:
  en:
    name: Choir of the drowned
    kind: Necromancy
    description: You open your mouth and the lost crews sing through it. All around, ears fill with seawater,
      minds founder and every task goes wrong.
    preparation: A mouthful of brine
  es:
    name: Coro de los ahogados
    kind: Nigromancia
    description:
      Abres la boca y por ella cantan las tripulaciones perdidas. A tu alrededor los oídos se llenan de
      mar, las mentes zozobran y nada sale a derechas.
    preparation: Un buche de salmuera
  sk:
    name: Chór utopencov
    kind: Nekromancia
    description: Otvoríš ústa a zaspievajú nimi tí, ktorých voda nevrátila. Všetkým naokolo zaľahne v ušiach,
      myseľ im ide ku dnu a nič sa im nedarí.
    preparation: Dúšok slanej vody
