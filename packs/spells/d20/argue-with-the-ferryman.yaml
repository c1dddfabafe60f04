icon: canoe
folder: defensive
system:
  category: defensive
  delivery: touch
  attribute: cha
  specialisation: life
  rounds: 2
  difficulty: 15
  healing: 6d8+@cha
  noRecast: true
  maxTargets: 1
  duration: { value: 1, unit: days }
text:
  en:
    name: Argue with the ferryman
    description:
      You take a failing friend by the wrist and dispute the fare. Win, and they come back with colour
      in their cheeks; the ferryman will not soon be talked round again.
  es:
    name: Regatear con el barquero
    description:
      Agarras por la muñeca a un amigo que se apaga y discutes el precio del pasaje. Si ganas, vuelve
      con buen color, pero el barquero tardará en dejarse enredar de nuevo.
  sk:
    name: Hádka s prievozníkom
    description: Chytíš slabnúceho druha za zápästie a začneš vyjednávať o prievoznom. Ak vyhráš, vráti sa mu
      farba do tváre, no prievozník sa tak skoro znova prehovoriť nedá.
