type: d20Npc
icon: ogre
folder: foes
size: 2
system:
  tags: [monster]
  attributes: { str: 18, dex: 8, con: 16, int: 6, wis: 8, cha: 6 }
  health: { max: 40 }
  bonuses: { defence: 1 }
  specialisations:
    - { name: axes, points: 1 }
items:
  - { item: great-axe }
  - { item: unarmed }
text:
  en:
    name: Hill ogre
    notes: Easy to hit and slow to notice. Keep it busy while somebody finishes a long spell.
  es:
    name: Ogro de los cerros
    notes: Es fácil acertarle y tarda en enterarse. Hay que entretenerlo mientras alguien termina un hechizo prolongado.
  sk:
    name: Obor z vrchov
    notes: Ľahko ho trafiť a chvíľu trvá, kým si to všimne. Treba ho zabaviť, kým niekto dokončí dlhé kúzlo.
