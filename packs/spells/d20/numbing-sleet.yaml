icon: snowing
folder: attack
system:
  specialisation: frost
  range: 18
  damage: 1d8
  maxTargets: 1
  duration: { value: 3, unit: rounds }
  damageType: cold
  changes:
    - { kind: dex, value: "-4" }
text:
  en:
    name: Numbing sleet
    description:
      A private squall of sleet finds its way down the target's neck. Stiff fingers make a poor job of
      aiming bows and spells.
  es:
    name: Aguanieve entumecedora
    description:
      Un chubasco de aguanieve se le cuela al objetivo por el cogote. Con los dedos ateridos se apuntan
      mal las flechas y los hechizos.
  sk:
    name: Mrazivá pľušť
    description: Cieľu sa za golier nasype dážď so snehom. So skrehnutými prstami sa zle mieri lukom aj kúzlom.
