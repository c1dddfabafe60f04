icon: lantern-flame
folder: fantasy
system:
  attribute: car
  difficulty: 8
  duration: { unit: manual }
  range: 2
  maxTargets: 1
  changes:
    - { kind: light, value: "6" }
summons:
  - { item: y-marsh-light }
text:
  en:
    name: Tame the marsh light
    kind: Summoning
    description:
      You flatter a will-o'-the-wisp into honest work. It perches on a finger or a hat and lights the
      way through wind, rain and deep water.
    until: Until sunrise
  es:
    name: Amansar el fuego fatuo
    kind: Invocación
    description:
      Engatusas a un fuego fatuo para que haga un trabajo honrado. Se posa en un dedo o en un sombrero
      y alumbra el camino con viento, con lluvia y bajo el agua.
    until: Hasta que salga el sol
  sk:
    name: Skrotenie bludičky
    kind: Vyvolávanie
    description:
      Lichôtkami nahovoríš bludičku na poctivú prácu. Sadne si na prst či klobúk a svieti na cestu vo
      vetre, v daždi aj pod vodou.
    until: Do východu slnka
