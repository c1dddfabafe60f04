type: ysystemWeapon
icon: pocket-bow
folder: weapons
system:
  kind: missile
text:
  en:
    name: Hunting bow
    description: Quiet, light and easily mended by the fire.
  es:
    name: Arco de caza
    description: Silencioso, ligero y fácil de reparar junto al fuego.
  sk:
    name: Lovecký luk
    description: Tichý, ľahký a dá sa opraviť aj pri ohni.
