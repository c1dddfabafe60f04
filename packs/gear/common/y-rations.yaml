type: gear
icon: sliced-bread
folder: gear
text:
  en:
    name: Trail rations
    description: Hard bread, harder cheese and dried fruit.
  es:
    name: Raciones de viaje
    description: Pan duro, queso más duro todavía y fruta seca.
  sk:
    name: Cestovná strava
    description: Tvrdý chlieb, ešte tvrdší syr a sušené ovocie.
