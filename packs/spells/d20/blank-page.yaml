icon: scroll-unfurled
folder: psychic
system:
  specialisation: arcana
  psychic: half
  rounds: 3
  range: 18
  damage: 3d6
  disrupts: true
  maxTargets: 1
  ignoresArmour: true
  duration: { value: 4, unit: rounds }
  damageType: mind
  changes:
    - { kind: int, value: "-4" }
    - { kind: wis, value: "-4" }
text:
  en:
    name: Blank page
    description: You rub out the target's learning line by line, and it hurts. A spell being cast may go with the rest.
    partial: The writing is only smudged, and soon legible again.
  es:
    name: Página en blanco
    description:
      Le borras al objetivo lo que sabe, renglón a renglón, y duele. El hechizo que esté lanzando puede
      irse con lo demás.
    partial: La letra solo se emborrona y pronto vuelve a leerse.
  sk:
    name: Čistý list
    description: Riadok po riadku vymazávaš cieľu všetko, čo vie, a bolí to. Zmiznúť môže aj kúzlo, ktoré práve zosiela.
    partial: Písmo sa iba rozmaže a čoskoro sa dá znova prečítať.
