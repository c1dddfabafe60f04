icon: locked-door
folder: defensive
system:
  category: defensive
  attribute: wis
  specialisation: mind
  quick: true
  range: 12
  maxTargets: 1
  duration: { value: 1, unit: rounds }
  reaction: attacked
  changes:
    - { kind: save, value: "+4" }
text:
  en:
    name: Bar the door
    description: At the first scratch of another's will, you drop a heavy bar across the mind, your own or a friend's.
  es:
    name: Echar el cerrojo
    description: En cuanto una voluntad ajena araña la puerta, echas el cerrojo a tu mente o a la de un amigo.
  sk:
    name: Závora
    description: Len čo na myseľ zaškrabe cudzia vôľa, spustíš závoru. Sebe alebo priateľovi.
