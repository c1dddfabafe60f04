icon: static-waves
folder: scifi
system:
  attribute: int
  difficulty: 16
  against: composure
  area: { shape: circle, size: 6, origin: caster }
  changes:
    - { kind: powerLoss, value: 1d6+1 }
text:
  en:
    name: Static storm
    kind: "Psionics: telepathy"
    description:
      You flood the minds around you with white noise. Ordinary people just taste metal, but the gifted
      feel their Power drain away.
  es:
    name: Tormenta de estática
    kind: "Psiónica: telepatía"
    description:
      Inundas de ruido blanco las mentes que te rodean. La gente corriente solo nota un sabor a metal;
      a los dotados se les escapa el Poder.
  sk:
    name: Búrka šumu
    kind: "Psionika: telepatia"
    description:
      Zaplavíš mysle okolo seba bielym šumom. Obyčajní ľudia pocítia len kovovú pachuť, no z nadaných
      vyprchá Moc.
