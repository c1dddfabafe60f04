type: d20Weapon
icon: pocket-bow
folder: weapons
system:
  ranged: true
  specialisation: bows
text:
  en:
    name: Short bow
    description: A hunter's bow, handy in the saddle and in the thicket.
  es:
    name: Arco corto
    description: Un arco de caza, manejable a caballo y en la espesura.
  sk:
    name: Krátky luk
    description: Lovecký luk, s ktorým sa dobre narába v sedle aj v húštine.
