icon: bubbling-bowl
folder: potions
system:
  attribute: fue
  difficulty: 12
  castingTime: { value: 1, unit: hours }
  expiry: { value: 2, unit: days }
  duration: { value: 5, unit: rounds }
  range: 2
  maxTargets: 1
  changes:
    - { kind: healingPerTurn, value: 1d3+1 }
text:
  en:
    name: Troll broth
    kind: Potion
    description:
      Grey, lumpy and still moving. Whoever keeps it down feels their flesh go on knitting, even in the
      thick of a fight.
    preparation: A troll's nail paring, boiled with barley
  es:
    name: Caldo de trol
    kind: Poción
    description: Gris, grumoso y todavía se mueve. Quien logra retenerlo nota cómo la carne se le va cerrando,
      incluso en plena refriega.
    preparation: Un recorte de uña de trol hervido con cebada
  sk:
    name: Trolí vývar
    kind: Elixír
    description: Sivý, hrudkovitý a ešte sa hýbe. Kto ho udrží v žalúdku, tomu sa rany postupne zaceľujú aj
      uprostred boja.
    preparation: Odstrižok trolieho nechta uvarený s krúpami
