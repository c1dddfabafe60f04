icon: tattered-banner
folder: fantasy
system:
  attribute: car
  difficulty: 16
  duration: { value: 3, unit: rounds }
  range: 15
  maxTargets: 3
  changes:
    - { kind: dice, value: "+1" }
    - { kind: composure, value: "+3" }
text:
  en:
    name: Banner of the last stand
    kind: High magic
    description:
      A torn standard of golden light unfurls above you. The companions you name stand firm beneath it,
      and do everything better than they knew they could.
  es:
    name: Estandarte de la última carga
    kind: Alta magia
    description:
      Sobre ti se despliega un pendón rasgado de luz dorada. Los compañeros que nombras se mantienen
      firmes y lo hacen todo mejor de lo que se creían capaces.
  sk:
    name: Zástava posledného boja
    kind: Vysoká mágia
    description:
      Nad tebou sa rozvinie dotrhaná zástava zo zlatého svetla. Druhovia, ktorých zavoláš menom, pod
      ňou nezakolíšu a všetko im ide lepšie, než by čakali.
