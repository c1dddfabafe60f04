icon: night-sleep
folder: psychic
system:
  attribute: cha
  specialisation: mind
  psychic: negates
  rounds: 2
  range: 12
  noRecast: true
  maxTargets: 1
  ignoresArmour: true
  duration: { value: 3, unit: rounds }
  changes:
    - { kind: status, value: sleep }
text:
  en:
    name: Nursemaid's song
    description: You hum the tune that the target heard in its cradle. It nods off where it stands, battle or no battle.
  es:
    name: La nana del ama
    description: Tarareas la canción que el objetivo oía en la cuna. Se queda dormido allí mismo, con batalla o sin ella.
  sk:
    name: Pestúnkina pieseň
    description: Zanôtiš nápev, ktorý cieľ počúval v kolíske. Zadrieme tam, kde stojí, aj keby okolo zúrila bitka.
