icon: raining
folder: defensive
system:
  category: defensive
  delivery: area
  attribute: wis
  specialisation: water
  rounds: 3
  range: 18
  area: { shape: circle, size: 6, origin: point }
  duration: { value: 1, unit: minutes }
  changes:
    - { kind: healingPerTurn, value: "2" }
text:
  en:
    name: Kindly rain
    description:
      A warm shower passes over, smelling of cut grass. The wounds of those it has soaked close little
      by little, wherever they go next.
  es:
    name: Agua de mayo
    description: Cae un chaparrón tibio que huele a hierba segada. A quienes empapa se les van cerrando las
      heridas, vayan adonde vayan.
  sk:
    name: Májový dáždik
    description:
      Spŕchne teplý dážď, ktorý vonia pokosenou trávou. Kto zmokne, tomu sa rany pomaly zaceľujú, nech
      sa pohne kamkoľvek.
