icon: wolf-howl
folder: summoning
system:
  category: summoning
  attribute: wis
  specialisation: nature
  rounds: 2
  maxTargets: 1
  duration: { value: 1, unit: minutes }
summons:
  - { actor: wolf }
text:
  en:
    name: Howl at the treeline
    description:
      You howl, and something answers, however far off the forest is. A grey wolf trots to your side
      and takes your enemies for its own.
  es:
    name: Aullido en la linde
    description:
      Aúllas y algo responde, por lejos que quede el bosque. Un lobo gris llega al trote y hace suyos a
      tus enemigos.
  sk:
    name: Zavytie na kraji lesa
    description:
      Zavyješ a niečo ti odpovie, nech je les akokoľvek ďaleko. Pribehne sivý vlk a tvojich nepriateľov
      vezme za svojich.
