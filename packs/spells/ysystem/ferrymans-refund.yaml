icon: heart-bottle
folder: potions
system:
  attribute: int
  difficulty: 16
  extraCost: 2
  castingTime: { value: 8, unit: hours }
  expiry: { value: 365, unit: days }
  healing: 4d6+8
  range: 2
  learnable: false
  maxTargets: 1
  changes:
    - { kind: stabilityLoss, value: 1d3 }
text:
  en:
    name: Ferryman's refund
    kind: Potion
    description:
      A coin dissolved in black water, which calls the dying back from the very bank of the river. They
      return shaken by what they saw there; for those who have crossed, it does nothing.
    preparation: A coin from a dead man's eye, and water from a cave
  es:
    name: Las vueltas del barquero
    kind: Poción
    description:
      Una moneda disuelta en agua negra que hace volver al moribundo desde la misma orilla, trastornado
      por lo que ha visto. Por quien ya ha cruzado no puede hacer nada.
    preparation: Una moneda del ojo de un difunto y agua de una cueva
  sk:
    name: Vrátené prievozné
    kind: Elixír
    description:
      Minca rozpustená v čiernej vode privolá umierajúceho späť od samého brehu, otraseného tým, čo tam
      videl. Tomu, kto sa už preplavil, nepomôže.
    preparation: Minca z oka nebožtíka a voda z jaskyne
