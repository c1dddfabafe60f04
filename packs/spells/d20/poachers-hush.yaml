icon: hood
folder: defensive
system:
  category: defensive
  attribute: wis
  specialisation: shadow
  range: 6
  maxTargets: 1
  duration: { value: 10, unit: minutes }
  ends: { onWound: true, onAttack: true }
  changes:
    - { kind: status, value: invisible }
text:
  en:
    name: Poacher's hush
    description: Eyes slide off the one you hide, for as long as they keep the peace. A blow given or taken gives them away.
  es:
    name: Sigilo de furtivo
    description: Las miradas resbalan sobre quien ocultas mientras vaya en son de paz. Un golpe, dado o recibido, lo delata.
  sk:
    name: Pytliacke ticho
    description: Po tom, koho ukryješ, sa pohľady len kĺžu, kým sa drží v pokoji. Prezradí ho úder, ktorý dá alebo dostane.
