icon: earth-crack
folder: attack
system:
  delivery: area
  attribute: wis
  specialisation: earth
  rounds: 2
  damage: 3d6
  area: { shape: line, size: 12, origin: caster }
  duration: { value: 1, unit: rounds }
  damageType: physical
  changes:
    - { kind: status, value: prone }
text:
  en:
    name: Running crack
    description: You stamp until the ground gives in. A crack darts away from your heel, snapping at legs and
      throwing down all in its path.
  es:
    name: Grieta corredora
    description: Pateas el suelo hasta que cede. De tu talón sale disparada una grieta que muerde piernas y
      derriba a quien encuentra.
  sk:
    name: Bežiaca puklina
    description:
      Dupeš, až kým zem nepovolí. Spod päty ti vyrazí puklina, chňape po nohách a zráža každého, kto
      jej stojí v ceste.
