icon: cube
folder: scifi
system:
  attribute: int
  difficulty: 12
  extraCost: 2
  duration: { value: 1, unit: minutes }
  maxTargets: 1
summons:
  - { actor: hard-light-drone, count: 2 }
text:
  en:
    name: Hard-light escort
    kind: "Psionics: technopathy"
    description:
      You fold a projector's beam until it has edges. Drones of solid light peel away from it and take
      up station beside you, weapons warm.
    preparation: A pocket holoprojector
  es:
    name: Escolta de luz sólida
    kind: "Psiónica: tecnopatía"
    description:
      Pliegas el haz de un proyector hasta sacarle aristas. De él se desprenden drones de luz sólida
      que forman a tu lado con las armas a punto.
    preparation: Un holoproyector de bolsillo
  sk:
    name: Svetelná eskorta
    kind: "Psionika: technopatia"
    description: Skladáš lúč projektora, až kým nedostane hrany. Odlúpia sa z neho drony z pevného svetla a s
      nabitými zbraňami sa zoradia vedľa teba.
    preparation: Vreckový holoprojektor
