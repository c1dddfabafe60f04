type: d20Weapon
icon: halberd
folder: weapons
system:
  damage: 1d10
  specialisation: polearms
text:
  en:
    name: Halberd
    description: "Axe, spike and hook: the pride of the town watch."
  es:
    name: Alabarda
    description: "Cuchilla, punta y gancho: el orgullo de la guardia."
  sk:
    name: Halapartňa
    description: Sekera, hrot a hák, pýcha mestskej stráže.
