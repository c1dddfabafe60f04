icon: teleport
folder: supers
system:
  attribute: des
  difficulty: 8
  maxTargets: 1
  changes:
    - { kind: teleport, value: "15", on: caster }
    - { kind: damage, value: 1d3, on: caster, when: fumble }
text:
  en:
    name: Jump cut
    kind: Superpower
    description: You leave out the dull part in which you cross the room. A clumsy edit hurts.
  es:
    name: Corte de montaje
    kind: Superpoder
    description: Te saltas la parte aburrida en la que cruzas la habitación. Un mal empalme duele.
  sk:
    name: Filmový strih
    kind: Superschopnosť
    description: Vynecháš nudnú časť, v ktorej prechádzaš cez miestnosť. Nešikovný strih bolí.
