icon: ice-bolt
folder: attack
system:
  specialisation: frost
  rounds: 2
  range: 24
  damage: 3d6
  damageType: cold
  maxTargets: 1
  duration: { value: 3, unit: rounds }
  changes:
    - { kind: damage, value: 1d8, type: fire }
    - { kind: status, value: frozen }
text:
  en:
    name: Ice in the kettle
    description: You scald the target and freeze it in the same breath. Few creatures are proof against both.
  es:
    name: Hielo en el caldero
    description: Escaldas al objetivo y lo congelas en un mismo aliento. Pocas criaturas resisten ambas cosas.
  sk:
    name: Ľad v kotlíku
    description: Jedným dychom cieľ obaríš aj zmrazíš. Máloktorý tvor odolá obom.
