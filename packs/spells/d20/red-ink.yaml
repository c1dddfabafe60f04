icon: quill-ink
folder: counter
system:
  specialisation: arcana
  range: 18
  damage: 1d8
  disrupts: true
  maxTargets: 1
  damageType: physical
text:
  en:
    name: Red ink
    description: You strike out a rival's incantation with a stroke of an unseen pen. The stroke runs on across the rival.
  es:
    name: Tinta roja
    description: Tachas el conjuro de un rival con una pluma invisible. El tachón sigue de largo y le cruza la cara.
  sk:
    name: Červený atrament
    description: Neviditeľným perom prečiarkneš súperovo zaklínadlo. Čiara pokračuje rovno cez jeho tvár.
