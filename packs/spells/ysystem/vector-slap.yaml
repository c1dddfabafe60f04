icon: push
folder: scifi
system:
  attribute: fue
  difficulty: 8
  against: agility
  damage: 1d6+1
  duration: { value: 1, unit: rounds }
  range: 15
  maxTargets: 1
  damageType: physical
  changes:
    - { kind: status, value: prone }
text:
  en:
    name: Vector slap
    kind: "Psionics: telekinesis"
    description:
      You change your target's mind about which way is down. They hit the deck hard and lie there, an
      easy mark.
  es:
    name: Bofetada vectorial
    kind: "Psiónica: telequinesis"
    description: Le cambias al objetivo la idea de dónde queda abajo. Se estampa contra la cubierta y allí se
      queda, hecho un blanco fácil.
  sk:
    name: Vektorová facka
    kind: "Psionika: telekinéza"
    description: Zmeníš cieľu názor na to, kde je dole. Tvrdo dopadne na palubu a ostane ležať ako ľahký terč.
