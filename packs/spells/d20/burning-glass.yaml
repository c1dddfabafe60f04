icon: magnifying-glass
folder: attack
system:
  specialisation: light
  rounds: 2
  range: 60
  damage: 4d8
  maxTargets: 1
  damageType: fire
text:
  en:
    name: Burning glass
    description: You grind the air into a lens and patiently bring it to a focus. Far away, somebody starts to smoke.
  es:
    name: Lente ustoria
    description: Pules el aire hasta hacer de él una lente y la enfocas con paciencia. Muy a lo lejos, alguien
      empieza a echar humo.
  sk:
    name: Zápalné sklo
    description: Vybrúsiš zo vzduchu šošovku a trpezlivo ju zaostríš. Kdesi v diaľke sa z niekoho začne dymiť.
