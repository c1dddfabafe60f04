icon: sonic-shoes
folder: supers
system:
  attribute: des
  difficulty: 12
  duration: { value: 1, unit: minutes }
  range: 2
  maxTargets: 1
  changes:
    - { kind: des, value: "+2" }
    - { kind: agility, value: "+3" }
text:
  en:
    name: Redline
    kind: Superpower
    description:
      The world slows to a crawl and raindrops hang like beads. Hands and feet are a blur, and punches
      arrive where the body used to be.
  es:
    name: A todo gas
    kind: Superpoder
    description:
      El mundo se arrastra y las gotas de lluvia cuelgan como abalorios. Manos y pies son un borrón, y
      los puñetazos llegan adonde el cuerpo ya no está.
  sk:
    name: Na plný plyn
    kind: Superschopnosť
    description:
      Svet sa spomalí a kvapky dažďa visia vo vzduchu ako koráliky. Ruky a nohy sa len mihajú a údery
      dopadajú tam, kde už nikto nestojí.
