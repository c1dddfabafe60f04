icon: windmill
folder: fantasy
system:
  attribute: car
  difficulty: 12
  extraCost: 1
  against: insight
  duration: { value: 1, unit: hours }
  range: 10
  maxTargets: 1
  changes:
    - { kind: status, value: curse }
    - { kind: fue, value: "-1" }
text:
  en:
    name: Miller's curse
    kind: Curse
    description:
      With a friendly word you hang an unseen millstone round someone's neck. Their strength goes into
      carrying it, and they cannot think why they are so tired.
    preparation: A pinch of flour, blown at the victim
  es:
    name: Maldición del molinero
    kind: Maldición
    description:
      Con una palabra amable le cuelgas a alguien del cuello una muela invisible. Se le van las fuerzas
      en cargarla y no se explica tanto cansancio.
    preparation: Una pizca de harina soplada hacia la víctima
  sk:
    name: Mlynárova kliatba
    kind: Kliatba
    description:
      S vľúdnym slovom zavesíš niekomu na krk neviditeľný mlynský kameň. Sila mu ubúda pod ťarchou a on
      nechápe, z čoho je taký ustatý.
    preparation: Štipka múky fúknutá na obeť
