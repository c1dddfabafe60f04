icon: moon
folder: fantasy
system:
  attribute: des
  difficulty: 8
  duration: { value: 1, unit: minutes }
  range: 2
  maxTargets: 1
summons:
  - { item: y-moon-sickle }
text:
  en:
    name: Moon sickle
    kind: Summoning
    description: You reach up and unhook the crescent from the sky, or so it looks. The blade is keener than
      steel, and no guard ever found it in a search.
  es:
    name: Hoz de luna
    kind: Invocación
    description:
      Alzas la mano y descuelgas del cielo la luna creciente, o eso parece. Corta mejor que el acero y
      no hay guardia que la encuentre en un cacheo.
  sk:
    name: Mesačný kosák
    kind: Vyvolávanie
    description: Natiahneš sa a zvesíš z oblohy kosáčik mesiaca, aspoň to tak vyzerá. Je ostrejší než oceľ a
      nijaká stráž ho pri prehliadke nenájde.
