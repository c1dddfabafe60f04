icon: open-book
folder: defensive
system:
  category: defensive
  specialisation: arcana
  maxTargets: 1
  silent: true
  changes:
    - { kind: teleport, value: "15", on: caster }
text:
  en:
    name: Step between pages
    description: You fold the world at the corner, like a page, and step across. It takes no word at all.
  es:
    name: Saltarse una página
    description: Doblas el mundo por una esquina, como una hoja, y pasas al otro lado. No hace falta decir palabra.
  sk:
    name: Preskočená strana
    description: Zahneš svetu roh ako strane v knihe a prekročíš na druhú stranu. Netreba na to ani slovo.
