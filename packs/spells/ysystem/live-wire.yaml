icon: electric
folder: supers
system:
  attribute: des
  difficulty: 16
  against: agility
  damage: 2d6+@des
  ignoresArmour: true
  range: 20
  area: { shape: circle, size: 4, origin: target }
  maxTargets: 3
  damageType: lightning
text:
  en:
    name: Live wire
    kind: Superpower
    description:
      You turn into current, flash through your target and those standing close, and are back before
      your shadow notices. Armour only helps you along.
  es:
    name: Cable pelado
    kind: Superpoder
    description:
      Te vuelves corriente, atraviesas al objetivo y a quienes tiene cerca, y regresas antes de que tu
      sombra se entere. Las armaduras solo te hacen de conductor.
  sk:
    name: Pod prúdom
    kind: Superschopnosť
    description:
      Zmeníš sa na prúd, prebehneš cieľom aj tými, čo stoja pri ňom, a si späť skôr, než si to všimne
      tvoj tieň. Zbroj ti len poslúži ako vodič.
