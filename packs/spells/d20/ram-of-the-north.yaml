icon: ram-profile
folder: attack
system:
  attribute: cha
  specialisation: frost
  range: 12
  damage: 1d10
  damageType: cold
  maxTargets: 1
  changes:
    - { kind: push, value: "6" }
text:
  en:
    name: Ram of the north
    description: The north wind lowers its horns and charges. It is at its best near cliffs.
  es:
    name: El carnero del cierzo
    description: El cierzo agacha los cuernos y embiste. Da lo mejor de sí junto a un barranco.
  sk:
    name: Baran zo severu
    description: Severák skloní rohy a rozbehne sa. Najlepšie mu to ide nad priepasťou.
