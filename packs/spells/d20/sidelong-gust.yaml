icon: wind-slap
folder: defensive
system:
  category: defensive
  attribute: cha
  specialisation: storm
  quick: true
  range: 12
  maxTargets: 1
  duration: { value: 1, unit: rounds }
  changes:
    - { kind: defence, value: "+2" }
text:
  en:
    name: Sidelong gust
    description: You puff out your cheeks, and a busy little wind nudges blades and arrows aside from the one you favour.
  es:
    name: Racha de costado
    description: Soplas, y un vientecillo entrometido desvía filos y flechas de quien tú elijas.
  sk:
    name: Bočný poryv
    description: Fúkneš a dotieravý vetrík začne odkláňať čepele aj šípy od toho, koho chrániš.
