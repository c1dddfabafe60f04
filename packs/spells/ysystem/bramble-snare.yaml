icon: curling-vines
folder: fantasy
system:
  attribute: per
  difficulty: 8
  against: agility
  duration: { value: 3, unit: rounds }
  range: 15
  maxTargets: 1
  changes:
    - { kind: status, value: restrain }
text:
  en:
    name: Bramble snare
    kind: Hedge magic
    description:
      Brambles burst from the ground and knot themselves round your quarry, who can neither walk away
      nor dodge well. They leave a few blackberries behind.
  es:
    name: Lazo de zarzas
    kind: Magia rural
    description:
      Las zarzas revientan el suelo y se anudan en torno a tu presa, que ni puede alejarse ni esquiva
      como antes. Al marchitarse dejan unas moras.
  sk:
    name: Černičie
    kind: Ľudová mágia
    description: Zo zeme vyrazí černičie a omotá sa okolo koristi, ktorá nemôže odísť a ťažko sa uhýba. Keď
      zvädne, ostane po ňom hrsť černíc.
