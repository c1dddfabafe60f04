type: ysystemWeapon
icon: sickle
folder: summoned
system:
  kind: oneHanded
  damageBonus: 1
text:
  en:
    name: Sickle of moonlight
    description: A curve of cold light that weighs nothing and never dulls.
  es:
    name: Hoz de luz de luna
    description: Una curva de luz fría que no pesa ni se mella.
  sk:
    name: Kosák z mesačného svitu
    description: Oblúk studeného svetla, ktorý nič neváži a nikdy sa neotupí.
