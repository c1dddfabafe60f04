icon: covered-jar
folder: potions
system:
  attribute: int
  difficulty: 8
  castingTime: { value: 10, unit: minutes }
  expiry: { value: 7, unit: days }
  healing: 2d6+1
  range: 2
  maxTargets: 1
text:
  en:
    name: Yarrow salve
    kind: Ointment
    description: A green, bitter-smelling grease that stings like a nettle and closes cuts while you watch.
    preparation: Yarrow, goose fat and a small pot
  es:
    name: Ungüento de milenrama
    kind: Ungüento
    description: Una grasa verde de olor amargo que escuece como la ortiga y cierra los cortes a ojos vistas.
    preparation: Milenrama, grasa de oca y un cazo
  sk:
    name: Rebríčková masť
    kind: Masť
    description: Zelená masť s horkou vôňou. Páli ako žihľava a rany sa pod ňou zaceľujú pred očami.
    preparation: Rebríček, husacia masť a kotlík
