icon: dna1
folder: supers
system:
  attribute: fue
  difficulty: 8
  range: 2
  maxTargets: 1
  duration: { value: 10, unit: minutes }
  changes:
    - { kind: immune, value: fire }
  variants:
    - name: { en: Blubber, es: Grasa polar, sk: Tuková vrstva }
      system: { changes: [{ kind: immune, value: cold }] }
    - name: { en: Rubber, es: Goma, sk: Guma }
      system: { changes: [{ kind: immune, value: lightning }] }
    - name: { en: Slime, es: Baba, sk: Sliz }
      system: { changes: [{ kind: immune, value: acid }] }
text:
  en:
    name: Adaptive hide
    kind: Mutation
    description: Your skin takes a guess at what is coming. It grows fireproof scales, unless you talk it into something else.
  es:
    name: Pellejo adaptable
    kind: Mutación
    description: Tu piel intenta adivinar lo que se avecina. Echa escamas ignífugas, salvo que la convenzas de otra cosa.
  sk:
    name: Prispôsobivá koža
    kind: Mutácia
    description: Tvoja koža skúsi uhádnuť, čo ju čaká. Narastú jej ohňovzdorné šupiny, ak ju neprehovoríš na niečo iné.
