icon: shaking-hands
folder: psychic
system:
  attribute: cha
  specialisation: mind
  psychic: negates
  range: 6
  maxTargets: 1
  ignoresArmour: true
  duration: { value: 1, unit: minutes }
  changes:
    - { kind: status, value: charm }
text:
  en:
    name: A face from home
    description: The target is suddenly sure that you grew up in the same street, and treats you accordingly.
      Afterwards it remembers that you did not.
  es:
    name: Cara de paisano
    description:
      De pronto, el objetivo está convencido de que os criasteis en la misma calle y te trata como tal.
      Luego recordará que no.
  sk:
    name: Starý známy
    description:
      Cieľ je zrazu presvedčený, že ste vyrastali na tej istej ulici, a tak sa k tebe aj správa. Neskôr
      si spomenie, že to tak nebolo.
