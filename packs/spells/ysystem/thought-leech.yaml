icon: leeching-worm
folder: horror
system:
  attribute: per
  difficulty: 8
  against: insight
  duration: { value: 1, unit: rounds }
  range: 10
  maxTargets: 1
  changes:
    - { kind: powerLoss, value: 1d3+1 }
    - { kind: int, value: "-1" }
text:
  en:
    name: Thought leech
    kind: Witchcraft
    description:
      Something soft drops from your shadow and creeps to the victim's ear. It drinks their Power, and
      the thought they were about to have.
  es:
    name: Sanguijuela de ideas
    kind: Brujería
    description:
      Algo blando se descuelga de tu sombra y repta hasta el oído de la víctima. Se bebe su Poder y la
      idea que estaba a punto de tener.
  sk:
    name: Pijavica myšlienok
    kind: Bosoráctvo
    description:
      Z tvojho tieňa odpadne čosi mäkké a doplazí sa obeti k uchu. Vysaje jej Moc aj myšlienku, ktorú
      mala práve na jazyku.
