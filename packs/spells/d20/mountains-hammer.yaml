icon: warhammer
folder: summoning
system:
  category: summoning
  specialisation: earth
  rounds: 2
  range: 6
  maxTargets: 1
  duration: { value: 10, unit: minutes }
summons:
  - { item: basalt-maul }
text:
  en:
    name: The mountain's hammer
    description:
      A column of basalt grinds up out of the floor and snaps off at a handy length. Cast it before the
      door is opened.
  es:
    name: El martillo del monte
    description:
      Una columna de basalto brota del suelo entre chirridos y se quiebra a la medida justa. Conviene
      lanzarlo antes de abrir la puerta.
  sk:
    name: Kladivo hory
    description:
      Zo zeme sa so škrípaním vysunie čadičový stĺp a odlomí sa presne do ruky. Oplatí sa ho vyvolať
      skôr, než sa otvoria dvere.
