icon: crosshair
folder: scifi
system:
  attribute: per
  difficulty: 12
  against: insight
  range: 20
  maxTargets: 1
  duration: { value: 3, unit: rounds }
  ends: { onWound: true }
  changes:
    - { kind: vulnerable, value: physical }
text:
  en:
    name: Find the flaw
    kind: "Psionics: precognition"
    description: You have seen where the target breaks, and you tell the others. The next wound is the one that counts.
  es:
    name: Punto de rotura
    kind: "Psiónica: precognición"
    description: Has visto por dónde se rompe el objetivo y se lo cuentas a los demás. La próxima herida es la que importa.
  sk:
    name: Slabé miesto
    kind: "Psionika: predvídanie"
    description: Vidíš, kde sa cieľ zlomí, a povieš to ostatným. Najbližšia rana bude tá, na ktorej záleží.
