icon: tentacles-skull
folder: horror
system:
  attribute: int
  difficulty: 16
  extraCost: 3
  against: composure
  damage: 1d6
  ignoresArmour: true
  duration: { value: 1, unit: rounds }
  range: 10
  maxTargets: 3
  noRecast: true
  learnable: false
  damageType: mind
  changes:
    - { kind: stabilityLoss, value: 1d6+1 }
    - { kind: status, value: stun }
text:
  en:
    name: The name under the world
    kind: Forbidden lore
    description:
      You pronounce the beginning of it. Those you address stand stunned, bleeding inside their armour,
      and something in them never stops listening.
    preparation: A page that should have been burned
  es:
    name: El nombre bajo el mundo
    kind: Saber prohibido
    description:
      Pronuncias solo el principio. Aquellos a quienes te diriges quedan aturdidos, sangrando dentro de
      la armadura, y algo en ellos ya no deja de escuchar.
    preparation: Una página que debió arder
  sk:
    name: Meno spod sveta
    kind: Zakázané učenie
    description:
      Vyslovíš len jeho začiatok. Oslovení ostanú omráčene stáť, krvácajú pod zbrojou a čosi v nich už
      neprestane načúvať.
    preparation: Stránka, ktorá mala zhorieť
