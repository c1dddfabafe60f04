icon: ringing-bell
folder: attack
system:
  delivery: area
  attribute: wis
  specialisation: life
  rounds: 2
  damage: 2d8
  damageType: holy
  area: { shape: circle, size: 6, origin: caster }
  duration: { value: 1, unit: rounds }
  only: { tag: undead }
  changes:
    - { kind: status, value: fear }
text:
  en:
    name: Bell for the restless
    description: You toll the bell that should have been rung at their burial. The living hear nothing; the dead crack and cower.
  es:
    name: Toque de ánimas
    description: Tañes la campana que debió sonar en su entierro. Los vivos no oyen nada; los muertos se agrietan y se encogen.
  sk:
    name: Umieračik
    description: Rozozvučíš zvon, ktorý im mal zvoniť na pohrebe. Živí nepočujú nič, mŕtvi praskajú a krčia sa.
