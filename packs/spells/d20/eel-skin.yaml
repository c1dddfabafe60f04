icon: eel
folder: defensive
system:
  category: defensive
  delivery: touch
  attribute: wis
  specialisation: water
  maxTargets: 1
  duration: { value: 1, unit: minutes }
  changes:
    - { kind: defence, value: "+2" }
    - { kind: dex, value: "+4" }
text:
  en:
    name: Eel skin
    description: A cool sheen spreads from your touch. Its wearer grows supple and quick, and blades slither off.
  es:
    name: Piel de anguila
    description: Un brillo fresco y viscoso se extiende desde tu mano. Quien lo lleva se vuelve ágil y
      escurridizo, y los filos le resbalan.
  sk:
    name: Úhoria koža
    description: Od tvojho dotyku sa po tele rozleje chladný lesk. Kto ho nosí, je mrštný a čepele sa po ňom len šmýkajú.
