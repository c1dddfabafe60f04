icon: sunrise
folder: counter
system:
  attribute: wis
  specialisation: light
  rounds: 2
  range: 24
  damage: 3d8
  dispels: true
  maxTargets: 1
  damageType: holy
text:
  en:
    name: Honest dawn
    description:
      Day breaks on your foe alone, harsh and without flattery. It scorches the skin and can burn away
      a spell that lies on it.
  es:
    name: Alba sincera
    description:
      Amanece solo sobre tu enemigo, con una luz cruda que no perdona. Abrasa la piel y puede consumir
      un hechizo que lleve encima.
  sk:
    name: Úprimné ráno
    description:
      Nad nepriateľom svitne ostré svetlo, ktoré nikomu nelichotí. Spáli mu kožu a môže z neho vypáliť
      aj kúzlo.
