icon: candle-flame
folder: counter
system:
  category: defensive
  attribute: wis
  specialisation: wards
  range: 18
  disrupts: true
  maxTargets: 1
  reaction: casting
text:
  en:
    name: Snuff the word
    description: "You wet finger and thumb and pinch the wick of another's spell. It needs no aim: only the
      caster's concentration can keep the flame alive."
  es:
    name: Apagavelas
    description: "Te mojas los dedos y pellizcas la mecha de un hechizo ajeno. No hace falta apuntar: solo la
      concentración de quien lo lanza puede mantener viva la llama."
  sk:
    name: Zhasnuté slovo
    description:
      Nasliníš si prsty a stisneš knôt cudzieho kúzla. Mieriť netreba, plamienok udrží iba sústredenie
      toho, kto kúzli.
