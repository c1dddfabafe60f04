icon: eagle-emblem
folder: summoning
system:
  category: summoning
  attribute: cha
  specialisation: storm
  rounds: 2
  maxTargets: 1
  duration: { value: 1, unit: minutes }
summons:
  - { actor: squall-hawk }
text:
  en:
    name: Whistle down the squall
    description: You whistle and hold up your fist. A scrap of cloud tears loose, grows talons and stoops to hunt for you.
  es:
    name: Reclamo de borrasca
    description: Silbas y alzas el puño. Un jirón de nube se desprende, echa garras y baja en picado a cazar para ti.
  sk:
    name: Búrkové sokoliarstvo
    description: Zapískaš a zdvihneš päsť. Z mraku sa odtrhne zdrap, narastú mu pazúry a znesie sa loviť pre teba.
