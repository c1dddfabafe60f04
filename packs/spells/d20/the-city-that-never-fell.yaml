icon: castle
folder: defensive
system:
  category: defensive
  delivery: area
  attribute: wis
  specialisation: wards
  rounds: 5
  area: { shape: circle, size: 6, origin: caster }
  duration: { value: 1, unit: minutes }
  changes:
    - { kind: defence, value: "+3" }
    - { kind: absorb, value: "+4" }
    - { kind: save, value: "+4" }
text:
  en:
    name: The city that never fell
    description:
      Gate by gate and tower by tower, you recite the walls of a city that no army ever took. Those who
      hear you to the end wear them.
  es:
    name: La ciudad que nunca cayó
    description: Puerta a puerta y torre a torre, recitas las murallas de una ciudad que ningún ejército tomó.
      Quienes te oyen hasta el final se las llevan puestas.
  sk:
    name: Mesto, ktoré nepadlo
    description: Bránu po bráne a vežu po veži odriekaš hradby mesta, ktoré nedobylo nijaké vojsko. Kto ťa
      dopočúva, nosí ich na sebe.
