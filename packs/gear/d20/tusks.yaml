type: d20Weapon
icon: boar-tusks
folder: summoned
system:
  damage: 1d8
  specialisation: brawling
text:
  en:
    name: Tusks
    description: Yellow, chipped and whetted on oak roots.
  es:
    name: Navajas de jabalí
    description: Amarillas, melladas y afiladas en raíces de roble.
  sk:
    name: Kly
    description: Žlté, oštrbené a nabrúsené o dubové korene.
