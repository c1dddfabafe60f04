icon: bull
folder: defensive
system:
  category: defensive
  delivery: touch
  attribute: wis
  specialisation: life
  maxTargets: 1
  duration: { value: 1, unit: minutes }
  changes:
    - { kind: con, value: "+4" }
    - { kind: absorb, value: "+2" }
text:
  en:
    name: Ox heart
    description:
      The heart slows to the tread of a beast at the plough. Wounds matter less, and neither pain nor
      prying minds get much of a grip.
  es:
    name: Corazón de buey
    description: El corazón se acompasa al andar de una yunta. Las heridas pesan menos, y ni el dolor ni las
      mentes ajenas encuentran dónde agarrarse.
  sk:
    name: Volské srdce
    description:
      Srdce sa spomalí do kroku vola v záprahu. Rany toľko neuškodia a bolesť ani cudzia vôľa sa nemajú
      čoho chytiť.
