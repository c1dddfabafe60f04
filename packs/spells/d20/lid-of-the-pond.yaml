icon: ice-shield
folder: summoning
system:
  category: summoning
  attribute: wis
  specialisation: frost
  range: 6
  maxTargets: 1
  duration: { value: 1, unit: minutes }
summons:
  - { item: pond-ice-shield }
text:
  en:
    name: Lid of the pond
    description: You lift a disc of ice from a winter pond far away, reeds and all. It serves as a shield until it melts.
  es:
    name: La tapa del estanque
    description:
      Levantas un disco de hielo de un estanque lejano, con juncos y todo. Sirve de escudo hasta que se
      derrite.
  sk:
    name: Pokrievka z rybníka
    description: Z ďalekého zamrznutého rybníka zdvihneš kotúč ľadu aj s tŕstím. Kým sa neroztopí, poslúži ako štít.
