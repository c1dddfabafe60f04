icon: two-shadows
folder: psychic
system:
  delivery: area
  attribute: cha
  specialisation: shadow
  psychic: negates
  rounds: 2
  area: { shape: cone, size: 9, origin: caster }
  ignoresArmour: true
  duration: { value: 4, unit: rounds }
  changes:
    - { kind: status, value: fear }
text:
  en:
    name: Lengthening shadows
    description:
      Your shadow stretches out before you and sprouts more arms than you have. Those it falls upon are
      afraid, and their hands shake.
  es:
    name: Sombras alargadas
    description:
      Tu sombra se estira ante ti y le brotan más brazos de los que tienes. A quienes cubre les entra
      el miedo y les tiembla el pulso.
  sk:
    name: Dlhé tiene
    description: Tvoj tieň sa natiahne dopredu a vyrastie mu viac rúk, než máš ty. Na koho padne, toho pochytí
      strach a roztrasú sa mu ruky.
