type: d20Weapon
icon: spear-hook
folder: weapons
system:
  damage: 1d8
  specialisation: polearms
text:
  en:
    name: Spear
    description: It keeps trouble at the far end of a pole.
  es:
    name: Lanza
    description: Mantiene los problemas al otro extremo del asta.
  sk:
    name: Kopija
    description: Drží nepríjemnosti na opačnom konci žrde.
