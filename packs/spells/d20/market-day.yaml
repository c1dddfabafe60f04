icon: brainstorm
folder: psychic
system:
  delivery: area
  specialisation: mind
  psychic: half
  rounds: 4
  range: 24
  damage: 3d8
  area: { shape: circle, size: 6, origin: point }
  ignoresArmour: true
  duration: { value: 2, unit: rounds }
  damageType: mind
  changes:
    - { kind: status, value: confusion }
text:
  en:
    name: Market day
    description:
      You knock down the walls between the minds of a crowd. Everybody hears everybody's thoughts at a
      shout, and nobody can tell whose are whose.
    partial: The target picks its own voice out of the din and clings to it.
  es:
    name: Día de mercado
    description:
      Derribas los tabiques entre las mentes de un gentío. Todos oyen a gritos lo que piensan los demás
      y nadie sabe ya qué idea es suya.
    partial: El objetivo reconoce su propia voz entre el griterío y se aferra a ella.
  sk:
    name: Jarmok v hlave
    description:
      Zbúraš steny medzi mysľami celého davu. Cudzie myšlienky sa prekrikujú, až to bolí, a nik nevie,
      ktoré sú jeho.
    partial: Cieľ v tej vrave rozozná vlastný hlas a chytí sa ho.
