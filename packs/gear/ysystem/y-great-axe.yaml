type: ysystemWeapon
icon: battle-axe
folder: weapons
system:
  kind: twoHanded
text:
  en:
    name: Great axe
    description: It needs room to swing, and soon makes some.
  es:
    name: Gran hacha
    description: Necesita sitio para blandirla, y no tarda en hacérselo.
  sk:
    name: Ťažká sekera
    description: Potrebuje miesto na rozmach a rýchlo si ho urobí.
