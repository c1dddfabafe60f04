icon: nailed-foot
folder: attack
system:
  attribute: cha
  specialisation: shadow
  range: 18
  damage: 1d6
  ignoresArmour: true
  maxTargets: 1
  duration: { value: 1, unit: rounds }
  damageType: shadow
  changes:
    - { kind: status, value: restrain }
text:
  en:
    name: Nail the shadow
    description:
      A black nail pins the target's shadow to the ground. Shadows wear no armour, and their owners can
      neither leave them behind nor ignore the pain.
  es:
    name: Clavar la sombra
    description:
      Un clavo negro fija al suelo la sombra del objetivo. Las sombras no llevan armadura, y su dueño
      ni puede marcharse sin ella ni se libra del dolor.
  sk:
    name: Priklincovaný tieň
    description:
      Čierny klinec pribije tieň cieľa k zemi. Tieň zbroj nenosí, jeho majiteľ sa bez neho nepohne a
      bolesť cíti ako vlastnú.
