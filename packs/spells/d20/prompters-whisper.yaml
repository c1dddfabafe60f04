icon: lips
folder: defensive
system:
  category: defensive
  specialisation: arcana
  quick: true
  range: 18
  maxTargets: 1
  duration: { value: 1, unit: rounds }
  changes:
    - { kind: concentration, value: "+4" }
text:
  en:
    name: Prompter's whisper
    description:
      Your voice murmurs the next line in a fellow caster's ear, so that they keep their place whatever
      hits them.
  es:
    name: El apuntador
    description: Tu voz le sopla la frase siguiente a otro hechicero, para que no se pierda aunque le lluevan golpes.
  sk:
    name: Šepkár
    description: Pošepkáš inému kúzelníkovi do ucha nasledujúci verš, aby sa nepomýlil, ani keď ho niečo zasiahne.
