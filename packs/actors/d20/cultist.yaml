type: d20Npc
icon: cultist
folder: foes
system:
  tags: [humanoid]
  attributes: { dex: 12, int: 12, cha: 14 }
  health: { max: 16 }
  concentration: { trained: true, points: 2 }
  specialisations:
    - { name: shadow, points: 2 }
items:
  - { spell: nail-the-shadow }
  - { spell: borrowed-grief }
  - { spell: weight-of-years }
  - { spell: lengthening-shadows }
  - { spell: unstitch-the-shadow }
  - { item: dagger }
  - { item: gambeson }
text:
  en:
    name: Cultist
    notes: Hides behind the guards and chants Lengthening shadows. Break the chant and the courage goes with it.
  es:
    name: Sectario
    notes: Se parapeta tras los guardias y entona Sombras alargadas. Si le cortan el cántico, se le acaba el valor.
  sk:
    name: Kultista
    notes: Skrýva sa za strážami a odrieka Dlhé tiene. Keď mu zaklínanie prerušia, opustí ho aj odvaha.
