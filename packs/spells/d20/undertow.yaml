icon: vortex
folder: attack
system:
  delivery: area
  attribute: cha
  specialisation: water
  range: 18
  area: { shape: circle }
  duration: { value: 3, unit: rounds }
  ends: { breakFree: turn }
  changes:
    - { kind: status, value: restrain }
text:
  en:
    name: Undertow
    description:
      The ground round the target drags like the sea going out. Those caught in it wade and wade, and
      get nowhere.
  es:
    name: Resaca
    description: En torno al objetivo, el suelo tira como el mar al retirarse. Los atrapados bracean sin avanzar un palmo.
  sk:
    name: Spodný prúd
    description:
      Zem okolo cieľa začne ťahať ako more pri odlive. Koho zachytí, ten sa brodí a brodí, no z miesta
      sa nepohne.
