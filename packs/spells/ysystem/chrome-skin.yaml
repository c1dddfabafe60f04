icon: metal-golem-head
folder: supers
system:
  attribute: fue
  difficulty: 16
  duration: { value: 1, unit: minutes }
  range: 2
  maxTargets: 1
  changes:
    - { kind: armour, value: "+6" }
    - { kind: des, value: "-1" }
text:
  en:
    name: Chrome skin
    kind: Mutation
    description:
      Living metal floods over the body, and bullets flatten against it. The fingers grow stiff, but
      the photographs are wonderful.
  es:
    name: Piel de cromo
    kind: Mutación
    description: Un metal vivo recubre el cuerpo y las balas se aplastan contra él. Los dedos pierden soltura,
      pero las fotos salen estupendas.
  sk:
    name: Chrómová koža
    kind: Mutácia
    description: Telo zaleje živý kov a guľky sa oň splošťujú. Prsty síce stuhnú, ale na fotkách to vyzerá skvele.
