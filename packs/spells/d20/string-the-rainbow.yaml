icon: rainbow-star
folder: summoning
system:
  category: summoning
  attribute: cha
  specialisation: light
  range: 6
  maxTargets: 1
  duration: { value: 1, unit: minutes }
summons:
  - { item: rainbow-bow }
text:
  en:
    name: String the rainbow
    description: You bend a small rainbow over your knee and string it with a sunbeam. It brings its own arrows.
  es:
    name: Tensar el arcoíris
    description: Doblas un arcoíris pequeño sobre la rodilla y lo encuerdas con un rayo de sol. Las flechas las pone él.
  sk:
    name: Tetiva na dúhu
    description: Ohneš cez koleno malú dúhu a natiahneš na ňu slnečný lúč. Šípy si nosí sama.
