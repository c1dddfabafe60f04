icon: tongue
folder: psychic
system:
  specialisation: mind
  psychic: negates
  range: 24
  disrupts: true
  maxTargets: 1
  ignoresArmour: true
  duration: { value: 3, unit: rounds }
  changes:
    - { kind: int, value: "-4" }
text:
  en:
    name: Tip of the tongue
    description: You steal the very word that the target was about to say. A spell under way may founder, and
      hunting for the word leaves its wits dull.
  es:
    name: En la punta de la lengua
    description:
      Le robas al objetivo justo la palabra que iba a decir. Su hechizo puede irse a pique, y de tanto
      buscarla se le embota el ingenio.
  sk:
    name: Na jazyku
    description:
      Ukradneš cieľu práve to slovo, ktoré sa chystal vysloviť. Rozrobené kúzlo sa mu môže rozpadnúť a
      od samého spomínania otupie.
