icon: brain-leak
folder: scifi
system:
  attribute: int
  difficulty: 8
  against: composure
  damage: 1d6+2
  ignoresArmour: true
  range: 20
  maxTargets: 1
  damageType: mind
text:
  en:
    name: Synapse spike
    kind: "Psionics: telepathy"
    description:
      You sharpen a thought and drive it in behind the target's eyes. Helmets are no use; the only mark
      is a nosebleed.
  es:
    name: Punzada sináptica
    kind: "Psiónica: telepatía"
    description:
      Afilas un pensamiento y se lo clavas al objetivo detrás de los ojos. El casco no sirve de nada;
      la única señal es la nariz que sangra.
  sk:
    name: Bodnutie do synapsií
    kind: "Psionika: telepatia"
    description: Zaostríš myšlienku a vrazíš ju cieľu rovno za oči. Prilba nepomôže a jedinou stopou je krv z nosa.
