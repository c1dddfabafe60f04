icon: spiked-shell
folder: attack
system:
  attribute: wis
  specialisation: nature
  range: 12
  damage: 2d6+1
  damageType: physical
  maxTargets: 1
  reaction: wounded
text:
  en:
    name: The thistle's answer
    description: Whoever draws your blood finds out what it is to grab a thistle. The spines go in before the hand is withdrawn.
  es:
    name: La respuesta del cardo
    description: Quien te hace sangrar descubre lo que es agarrar un cardo. Las espinas se le clavan antes de que retire la mano.
  sk:
    name: Odpoveď bodliaka
    description: Kto ti pustí žilou, zistí, aké je to chytiť bodliak. Ostne sa doň zabodnú skôr, než stiahne ruku.
