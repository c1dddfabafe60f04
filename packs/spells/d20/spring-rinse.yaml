icon: waterfall
folder: counter
system:
  category: defensive
  delivery: touch
  attribute: wis
  specialisation: water
  dispels: true
  maxTargets: 1
  duration: { value: 3, unit: rounds }
  changes:
    - { kind: save, value: "+4" }
text:
  en:
    name: Spring rinse
    description:
      Cold spring water wells from your cupped hands and can wash a spell off whoever you pour it over.
      It leaves the head wonderfully clear.
  es:
    name: Agua de manantial
    description: Del cuenco de tus manos brota un agua helada, capaz de llevarse un hechizo de aquel a quien
      bañas. Además, despeja la cabeza de maravilla.
  sk:
    name: Voda zo studničky
    description:
      V dlaniach ti vytryskne studená voda, ktorá dokáže z človeka zmyť kúzlo. Navyše mu tak prečistí
      hlavu, že sa do nej ťažšie vniká.
