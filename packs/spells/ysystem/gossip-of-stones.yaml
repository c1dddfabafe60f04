icon: stone-wall
folder: fantasy
system:
  attribute: per
  difficulty: 8
  duration: { value: 10, unit: minutes }
  range: 2
  maxTargets: 1
text:
  en:
    name: Gossip of stones
    kind: Hedge magic
    description:
      With your ear to a wall or a road, you hear it grumble about who has passed. Stones know weights
      and footsteps well, and faces not at all.
  es:
    name: Chismes de piedra
    kind: Magia rural
    description:
      Pegas la oreja a un muro o a una calzada y oyes cómo rezonga sobre quién ha pasado. Las piedras
      entienden de pesos y pisadas, pero de caras no saben nada.
  sk:
    name: Klebety kameňov
    kind: Ľudová mágia
    description: Priložíš ucho k múru či dlažbe a počuješ, ako šomre na každého, kto tadiaľ prešiel. Kamene sa
      vyznajú vo váhe a krokoch, tváre nepoznajú.
