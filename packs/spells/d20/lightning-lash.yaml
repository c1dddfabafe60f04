icon: lightning-arc
folder: attack
system:
  attribute: cha
  specialisation: storm
  range: 24
  damage: 1d10+@cha
  maxTargets: 1
  damageType: lightning
text:
  en:
    name: Lightning lash
    description:
      You flick your wrist and a white thread of lightning cracks across the gap. The angrier you are,
      the deeper it bites.
  es:
    name: Látigo de rayo
    description: Un golpe de muñeca y un hilo blanco restalla contra tu enemigo. Cuanto peor genio tienes, más escuece.
  sk:
    name: Bleskový bič
    description: Švihneš zápästím a vzduchom zapraská biela niť blesku. Čím prudšiu máš povahu, tým hlbšie sa zatne.
