icon: materials-science
folder: scifi
system:
  attribute: per
  difficulty: 16
  duration: { value: 1, unit: minutes }
  range: 2
  maxTargets: 1
summons:
  - { item: y-thought-carbine }
text:
  en:
    name: Armoury of memory
    kind: "Psionics: telekinesis"
    description:
      You recall a carbine so exactly that the dust in the air agrees to be it. It fires like the real
      thing and leaves no evidence.
  es:
    name: Armería de la memoria
    kind: "Psiónica: telequinesis"
    description:
      Recuerdas una carabina con tal exactitud que el polvo del aire accede a serlo. Dispara como la de
      verdad y no deja pruebas.
  sk:
    name: Zbrojnica pamäti
    kind: "Psionika: telekinéza"
    description:
      Vybavíš si karabínu tak presne, že sa ňou prach vo vzduchu ochotne stane. Strieľa ako skutočná a
      nezanechá dôkazy.
