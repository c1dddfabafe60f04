type: d20Weapon
icon: battle-axe
folder: weapons
system:
  damage: 1d12
  specialisation: axes
text:
  en:
    name: Bearded axe
    description: A broad crescent of iron on a long ash haft.
  es:
    name: Hacha barbada
    description: Una media luna de hierro sobre un largo mango de fresno.
  sk:
    name: Bradatica
    description: Široký železný polmesiac na dlhom jaseňovom porisku.
