icon: burning-eye
folder: supers
system:
  attribute: per
  difficulty: 12
  against: agility
  damage: 1d6+@per
  duration: { value: 2, unit: rounds }
  range: 40
  maxTargets: 1
  damageType: fire
  changes:
    - { kind: damagePerTurn, value: 1d3 }
    - { kind: status, value: burning }
text:
  en:
    name: Furnace stare
    kind: Superpower
    description: You take off your dark glasses. The keener your eye, the deeper it scorches, and whatever you
      looked at goes on burning.
  es:
    name: Mirada de alto horno
    kind: Superpoder
    description:
      Te quitas las gafas de sol. Cuanto más aguda es tu vista, más hondo abrasa, y lo que has mirado
      sigue ardiendo.
  sk:
    name: Spaľujúci pohľad
    kind: Superschopnosť
    description: Zložíš si tmavé okuliare. Čím bystrejší máš zrak, tým hlbšie páli, a to, na čo sa pozrieš, horí ďalej.
