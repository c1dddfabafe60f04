icon: fishing-hook
folder: attack
system:
  attribute: wis
  specialisation: water
  range: 18
  damage: 1d8
  damageType: physical
  maxTargets: 1
  duration: { value: 1, unit: rounds }
  changes:
    - { kind: push, value: "-6" }
    - { kind: defence, value: "-1" }
text:
  en:
    name: Angler's luck
    description: A hook of hard water catches in the target, and you reel in. The catch arrives off balance.
  es:
    name: Suerte de pescador
    description: Un anzuelo de agua dura se engancha en el objetivo y tú recoges sedal. La pieza llega trastabillando.
  sk:
    name: Rybárske šťastie
    description: Do cieľa sa zasekne háčik z tvrdej vody a ty navíjaš. Úlovok sa k tebe dopotáca.
