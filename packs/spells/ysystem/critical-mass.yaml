icon: mushroom-cloud
folder: supers
system:
  attribute: fue
  difficulty: 16
  extraCost: 4
  against: agility
  castingTime: { value: 3, unit: rounds }
  damage: 4d6+2
  area: { shape: circle, size: 10, origin: caster }
  learnable: false
  damageType: fire
text:
  en:
    name: Critical mass
    kind: Mutation
    description:
      You stop holding it in. Light leaks from your seams while your friends run, and then the street
      is somewhere else.
  es:
    name: Masa crítica
    kind: Mutación
    description:
      Dejas de contenerlo. La luz se te escapa por las costuras mientras tus amigos corren, y después
      ya no hay calle.
  sk:
    name: Kritické množstvo
    kind: Mutácia
    description: Prestaneš to v sebe držať. Kým priatelia utekajú, presakuje z teba svetlo, a potom je po ulici.
