icon: sight-disabled
folder: scifi
system:
  attribute: per
  difficulty: 12
  against: insight
  duration: { value: 1, unit: minutes }
  range: 30
  maxTargets: 1
  changes:
    - { kind: per, value: "-3" }
text:
  en:
    name: Blind spot
    kind: "Psionics: telepathy"
    description:
      You edit what a sentry's senses report. Details go missing and shots go astray, while the victim
      feels perfectly alert.
  es:
    name: Punto ciego
    kind: "Psiónica: telepatía"
    description:
      Retocas lo que los sentidos le cuentan a un centinela. Se le escapan los detalles y se le desvían
      los tiros, pero él se siente de lo más despierto.
  sk:
    name: Slepá škvrna
    kind: "Psionika: telepatia"
    description:
      Upravíš, čo strážcovi hlásia jeho zmysly. Unikajú mu podrobnosti a strely mu letia vedľa, hoci sa
      cíti dokonale bdelý.
