icon: thor-fist
folder: attack
system:
  delivery: touch
  specialisation: earth
  damage: 2d8+@int
  maxTargets: 1
  damageType: physical
text:
  en:
    name: Quarry fist
    description: Your hand turns to granite in mid-swing. Like any good quarryman, you know just where a thing will split.
  es:
    name: Puño de cantera
    description: Tu mano se vuelve granito en pleno golpe. Como buen cantero, sabes justo por dónde se parte cada cosa.
  sk:
    name: Kamenárska päsť
    description: Ruka ti uprostred rozmachu stvrdne na žulu. A ako správny kamenár presne vieš, kde čo praskne.
