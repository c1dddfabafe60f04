icon: nano-bot
folder: scifi
system:
  attribute: int
  difficulty: 12
  duration: { value: 4, unit: rounds }
  range: 2
  maxTargets: 1
  changes:
    - { kind: healingPerTurn, value: "2" }
    - { kind: armour, value: "+1" }
text:
  en:
    name: Nanite bloom
    kind: "Psionics: technopathy"
    description:
      You wake the medical machines asleep in a patient's blood. They keep mending from within, and the
      spare ones crust the skin with grey plating.
    preparation: A nanite injector
  es:
    name: Floración de nanobots
    kind: "Psiónica: tecnopatía"
    description: Despiertas las máquinas médicas que duermen en la sangre del paciente. Lo van reparando por
      dentro, y las que sobran le cubren la piel con una costra gris.
    preparation: Un inyector de nanobots
  sk:
    name: Rozkvet nanobotov
    kind: "Psionika: technopatia"
    description: Prebudíš liečebné stroje, ktoré driemu pacientovi v krvi. Postupne ho opravujú zvnútra a tie
      zvyšné mu pokryjú kožu sivým pancierom.
    preparation: Injektor s nanobotmi
