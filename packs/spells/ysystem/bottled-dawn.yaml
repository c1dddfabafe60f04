icon: round-potion
folder: potions
system:
  attribute: int
  difficulty: 12
  extraCost: 2
  castingTime: { value: 1, unit: hours }
  expiry: { value: 5, unit: days }
  range: 2
  maxTargets: 1
  changes:
    - { kind: powerGain, value: 1d3+3 }
    - { kind: stabilityGain, value: "2" }
text:
  en:
    name: Bottled dawn
    kind: Potion
    description:
      You stir some of your own Power into dew and cork it for a harder time. Whoever drinks it gets
      that Power, and the calm of a fresh start.
    preparation: Dew gathered at sunrise
  es:
    name: Alba embotellada
    kind: Poción
    description:
      Disuelves parte de tu Poder en rocío y lo guardas bajo corcho para tiempos peores. Quien lo bebe
      recibe ese Poder y la calma de un nuevo comienzo.
    preparation: Rocío recogido al salir el sol
  sk:
    name: Úsvit vo fľaši
    kind: Elixír
    description:
      Kúsok vlastnej Moci rozmiešaš v rose a zazátkuješ na horšie časy. Kto ju vypije, získa tú Moc aj
      pokoj nového začiatku.
    preparation: Rosa nazbieraná pri východe slnka
