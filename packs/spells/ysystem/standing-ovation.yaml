icon: high-five
folder: supers
system:
  attribute: fue
  difficulty: 12
  against: agility
  damage: 1d6+2
  duration: { value: 1, unit: rounds }
  area: { shape: circle, size: 3, origin: caster }
  damageType: sound
  changes:
    - { kind: status, value: deaf }
    - { kind: status, value: prone }
text:
  en:
    name: Standing ovation
    kind: Superpower
    description:
      You clap, and the windows of the street give up. Everyone around you is thrown flat with ringing
      ears; only you are left standing.
  es:
    name: Ovación cerrada
    kind: Superpoder
    description: Das una palmada y los cristales de la calle se rinden. Cuantos te rodean acaban en el suelo,
      sordos y magullados; solo tú sigues en pie.
  sk:
    name: Búrlivý potlesk
    kind: Superschopnosť
    description: Tleskneš a okná v ulici to vzdajú. Všetci okolo skončia na zemi, dobití a ohlušení; stáť
      ostaneš len ty.
