type: ysystemWeapon
icon: claw-slashes
folder: summoned
system:
  kind: oneHanded
  damageBonus: 1
text:
  en:
    name: Misgrown claws
    description: Too long, too many and on the wrong joints.
  es:
    name: Garras deformes
    description: Demasiado largas, demasiadas y donde no deberían estar.
  sk:
    name: Znetvorené pazúry
    description: Pridlhé, prihusté a na nesprávnych kĺboch.
