icon: backward-time
folder: scifi
system:
  attribute: per
  difficulty: 8
  duration: { value: 3, unit: rounds }
  range: 2
  maxTargets: 1
  changes:
    - { kind: agility, value: "+4" }
text:
  en:
    name: Déjà vu
    kind: "Psionics: precognition"
    description:
      The fight feels like a recording seen before. Whoever you touch, yourself included, steps aside
      just ahead of each shot.
  es:
    name: Déjà vu
    kind: "Psiónica: precognición"
    description: El combate parece una grabación ya vista. A quien tocas, que puedes ser tú, le da tiempo a
      apartarse justo antes de cada disparo.
  sk:
    name: Déjà vu
    kind: "Psionika: predvídanie"
    description:
      Boj zrazu pripomína dávno videný záznam. Ten, koho sa dotkneš, hoci aj ty, uhne vždy tesne pred
      výstrelom.
