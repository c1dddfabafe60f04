icon: battery-pack
folder: scifi
system:
  attribute: car
  difficulty: 8
  extraCost: 2
  range: 2
  maxTargets: 1
  changes:
    - { kind: powerGain, value: "4" }
text:
  en:
    name: Jump start
    kind: "Psionics: telepathy"
    description:
      Brow to brow, you pour your own Power into a drained colleague. Some of your childhood memories
      may go with it.
  es:
    name: Arranque con pinzas
    kind: "Psiónica: telepatía"
    description:
      Frente contra frente, trasvasas tu propio Poder a un compañero agotado. Puede que se cuele algún
      recuerdo de tu infancia.
  sk:
    name: Štartovacie káble
    kind: "Psionika: telepatia"
    description:
      Oprieš sa čelom o čelo vyčerpaného druha a preleješ doň vlastnú Moc. Občas s ňou pretečie aj nejaká
      spomienka z detstva.
