icon: wave-strike
folder: supers
system:
  attribute: car
  difficulty: 12
  against: agility
  damage: 1d6+1
  damageType: sound
  area: { shape: circle, size: 3, origin: caster, who: foes }
  changes:
    - { kind: push, value: "6" }
text:
  en:
    name: Personal space
    kind: Superpower
    description: You ask, very loudly, for a little room. Your friends feel only a draught.
  es:
    name: Espacio personal
    kind: Superpoder
    description: Pides, muy alto, que te dejen un poco de sitio. Tus amigos solo notan una corriente de aire.
  sk:
    name: Osobný priestor
    kind: Superschopnosť
    description: Veľmi nahlas požiadaš o trochu miesta. Tvoji priatelia pocítia len prievan.
