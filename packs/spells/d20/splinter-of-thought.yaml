icon: brain-freeze
folder: psychic
system:
  specialisation: mind
  psychic: half
  range: 24
  damage: 2d4+@int
  maxTargets: 1
  ignoresArmour: true
  damageType: mind
text:
  en:
    name: Splinter of thought
    description: You whittle an idea to a point and push it in behind the target's eyes. Helmets are no help.
    partial: The splinter breaks off short and leaves a nasty headache.
  es:
    name: Astilla de pensamiento
    description: Afilas una idea y se la clavas al objetivo detrás de los ojos. De nada sirve el casco.
    partial: La astilla se parte al entrar y se queda en una buena jaqueca.
  sk:
    name: Trieska v mysli
    description: Zastrúhaš myšlienku do špica a vtlačíš ju cieľu za oči. Prilba tu nepomôže.
    partial: Trieska sa zalomí a zostane po nej len protivná bolesť hlavy.
