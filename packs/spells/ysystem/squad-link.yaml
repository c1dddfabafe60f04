icon: hive-mind
folder: scifi
system:
  attribute: int
  difficulty: 12
  duration: { value: 1, unit: minutes }
  range: 30
  maxTargets: 5
  changes:
    - { kind: agility, value: "+1" }
    - { kind: insight, value: "+2" }
text:
  en:
    name: Squad link
    kind: "Psionics: telepathy"
    description:
      You patch your team into a shared channel of thought. They talk without a sound and watch each
      other's backs, and are harder to hit or to fool.
  es:
    name: Enlace de escuadra
    kind: "Psiónica: telepatía"
    description:
      Conectas a tu equipo a un canal mental común. Hablan sin hacer ruido y se cubren las espaldas,
      así que cuesta más acertarles o engañarlos.
  sk:
    name: Prepojenie tímu
    kind: "Psionika: telepatia"
    description:
      Pripojíš svoj tím na spoločný myšlienkový kanál. Dohovárajú sa bez slov a kryjú si chrbát, takže
      ich ťažšie niekto zasiahne či oklame.
