icon: rocking-chair
folder: horror
system:
  attribute: car
  difficulty: 12
  castingTime: { value: 10, unit: minutes }
  duration: { value: 5, unit: minutes }
  range: 2
  maxTargets: 1
text:
  en:
    name: The empty chair
    kind: Necromancy
    description:
      You lay a place for someone dead, and the chair creaks. The guest answers by knocking, knows only
      what it knew in life, and does not like to be asked to leave.
    preparation: A laid table and a keepsake of the dead
  es:
    name: La silla vacía
    kind: Nigromancia
    description:
      Pones un cubierto para un difunto y la silla cruje. El invitado responde con golpes, solo sabe lo
      que supo en vida y no le gusta que le pidan que se marche.
    preparation: Una mesa puesta y un recuerdo del difunto
  sk:
    name: Prázdna stolička
    kind: Nekromancia
    description:
      Prestrieš pre nebožtíka a stolička zavŕzga. Hosť odpovedá klopaním, vie len to, čo vedel zaživa,
      a nerád počuje, že má odísť.
    preparation: Prestretý stôl a pamiatka na zosnulého
