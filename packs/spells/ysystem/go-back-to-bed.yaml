icon: tombstone
folder: horror
system:
  attribute: car
  difficulty: 12
  against: composure
  damage: 2d6+2
  damageType: holy
  area: { shape: cone, size: 6, origin: caster }
  only: { tag: undead }
  changes:
    - { kind: push, value: "3" }
    - { kind: damage, value: 1d6, when: critical }
text:
  en:
    name: Go back to bed
    kind: Rite
    description: You scold the dead as their mothers did. They shrink away from you, crumbling, while the living only feel sheepish.
  es:
    name: Vuelve a la cama
    kind: Rito
    description: Riñes a los muertos como lo hacían sus madres. Retroceden desmoronándose, mientras que los vivos solo sienten apuro.
  sk:
    name: Marš do postele
    kind: Obrad
    description: Vyhrešíš mŕtvych tak, ako to robievali ich matere. Cúvajú a rozpadajú sa, kým živí sa len zahanbia.
