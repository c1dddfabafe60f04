icon: amphora
folder: defensive
system:
  category: defensive
  delivery: touch
  attribute: wis
  specialisation: earth
  maxTargets: 1
  duration: { value: 1, unit: minutes }
  changes:
    - { kind: absorb, value: "+4" }
    - { kind: dex, value: "-2" }
text:
  en:
    name: Potter's shell
    description:
      Wet clay spreads over the body and bakes hard. It takes the worst of every wound, though it is
      stiff at the elbows.
  es:
    name: Cáscara de alfarero
    description: El barro se extiende por el cuerpo y se cuece al instante. Se lleva lo peor de cada herida,
      aunque tira un poco en los codos.
  sk:
    name: Hrnčiarska škrupina
    description: Telo obalí mokrá hlina a hneď sa vypáli. Z každej rany zachytí to najhoršie, len v lakťoch sa
      ohýba ťažko.
