icon: owl
folder: horror
system:
  attribute: per
  difficulty: 12
  against: composure
  damage: 3d6+4
  damageType: shadow
  ignoresArmour: true
  range: 20
  maxTargets: 1
  only: { maxHealth: 12 }
text:
  en:
    name: The owl calls
    kind: Witchcraft
    description: An owl lands nearby and calls a name. The strong pay it no heed; those near death get up and follow.
  es:
    name: Canta el mochuelo
    kind: Brujería
    description: Un mochuelo se posa cerca y canta un nombre. Los fuertes no le hacen caso; los que rondan la muerte se levantan y lo siguen.
  sk:
    name: Kuvik volá
    kind: Bosoráctvo
    description: Neďaleko si sadne kuvik a zavolá meno. Silní si ho nevšímajú, no kto má smrť na jazyku, vstane a ide za ním.
