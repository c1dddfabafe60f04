icon: menhir
folder: fantasy
system:
  attribute: int
  difficulty: 16
  extraCost: 2
  castingTime: { value: 1, unit: minutes }
  duration: { value: 1, unit: hours }
  maxTargets: 1
summons:
  - { actor: boundary-warden }
text:
  en:
    name: Wake the boundary stone
    kind: Summoning
    description:
      You remind an old stone of the oath it swore to guard this land. It heaves itself out of the soil
      and takes your enemies for trespassers.
    preparation: Ale, poured over a standing stone
  es:
    name: Despertar el hito
    kind: Invocación
    description:
      Le recuerdas a una vieja piedra que juró guardar estas tierras. Se arranca del suelo y toma a tus
      enemigos por intrusos.
    preparation: Vino derramado sobre un hito de piedra
  sk:
    name: Prebudenie medzníka
    kind: Vyvolávanie
    description: Pripomenieš starému kameňu, že prisahal strážiť tento chotár. Vytrhne sa zo zeme a tvojich
      nepriateľov považuje za votrelcov.
    preparation: Pivo vyliate na hraničný kameň
