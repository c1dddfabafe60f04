type: ysystemWeapon
icon: thrown-daggers
folder: weapons
system:
  kind: missile
text:
  en:
    name: Throwing knives
    description: Flat blades that hide well in a sleeve.
  es:
    name: Cuchillos arrojadizos
    description: Hojas planas que se esconden bien en la manga.
  sk:
    name: Vrhacie nože
    description: Ploché čepele, ktoré sa ľahko skryjú v rukáve.
