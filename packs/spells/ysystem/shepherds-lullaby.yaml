icon: sheep
folder: fantasy
system:
  attribute: car
  difficulty: 12
  against: composure
  castingTime: { value: 2, unit: rounds }
  duration: { value: 1, unit: minutes }
  range: 10
  noRecast: true
  maxTargets: 1
  changes:
    - { kind: status, value: sleep }
text:
  en:
    name: Shepherd's lullaby
    kind: Enchantment
    description: You hum the tune that settles flocks before a storm. The listener yawns, loses the thread and
      sinks into a sleep that smells of hay.
    preparation: A tuft of unwashed wool
  es:
    name: Nana del pastor
    kind: Encantamiento
    description: Tarareas la tonada que amansa a los rebaños antes de la tormenta. Quien la escucha bosteza,
      pierde el hilo y se hunde en un sueño con olor a heno.
    preparation: Un mechón de lana sin lavar
  sk:
    name: Bačova uspávanka
    kind: Očarovanie
    description: Zahmkáš nápev, ktorým sa pred búrkou tíši stádo. Poslucháč zívne, stratí niť a ponorí sa do
      spánku, čo vonia senom.
    preparation: Chumáč nepranej vlny
