type: d20Weapon
icon: bo
folder: weapons
system:
  specialisation: polearms
text:
  en:
    name: Quarterstaff
    description: No gate guard takes away a traveller's stick.
  es:
    name: Bastón de viaje
    description: Ningún guardia le quita el bastón a un caminante.
  sk:
    name: Pútnická palica
    description: Tú pocestnému nevezme ani stráž pri bráne.
