icon: tornado
folder: attack
system:
  delivery: area
  attribute: cha
  specialisation: storm
  rounds: 2
  damage: 2d6
  damageType: sound
  area: { shape: circle, size: 6, origin: caster, who: foes }
  changes:
    - { kind: push, value: "3" }
text:
  en:
    name: Sort the chaff
    description: A roaring wind winnows the fight around you. Friends stay put like good grain, and foes go tumbling.
  es:
    name: Aventar la parva
    description: Un viento atronador avienta la pelea a tu alrededor. Los amigos se quedan, como el buen grano, y los enemigos salen rodando.
  sk:
    name: Zrno od pliev
    description: Hučiaci vietor preveje boj okolo teba. Priatelia zostanú stáť ako dobré zrno, nepriatelia odletia.
