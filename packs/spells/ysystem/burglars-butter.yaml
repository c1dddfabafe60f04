icon: butter
folder: potions
system:
  attribute: des
  difficulty: 8
  castingTime: { value: 30, unit: minutes }
  expiry: { value: 7, unit: days }
  range: 2
  maxTargets: 1
  duration: { value: 10, unit: minutes }
  changes:
    - { kind: rolls, value: "+3", type: stealth }
    - { kind: immune, value: restrain }
text:
  en:
    name: Burglar's butter
    kind: Ointment
    description: Rubbed on from head to heel, it quiets every step. No rope, root or watchman can keep a grip on the wearer.
  es:
    name: Manteca de ladrón
    kind: Ungüento
    description: Untada de pies a cabeza, acalla cada paso. No hay soga, raíz ni sereno capaz de sujetar a quien la lleva.
  sk:
    name: Zlodejské maslo
    kind: Masť
    description: Kto sa ním natrie od hlavy po päty, toho kroky nepočuť. Neudrží ho povraz, koreň ani hlásnik.
