icon: daemon-pull
folder: horror
system:
  attribute: fue
  difficulty: 12
  duration: { value: 1, unit: minutes }
  range: 2
  learnable: false
  maxTargets: 1
  changes:
    - { kind: dice, value: "+1" }
    - { kind: fue, value: "+2" }
    - { kind: stabilityLoss, value: 1d6 }
text:
  en:
    name: Let it in
    kind: Forbidden lore
    description:
      Something has always been knocking, and a willing host opens the door. It lends terrible strength
      and a sure hand, and takes its rent in sanity.
    preparation: The host's consent, spoken aloud
  es:
    name: Déjalo entrar
    kind: Saber prohibido
    description:
      Algo lleva toda la vida llamando, y un huésped voluntario le abre la puerta. Presta una fuerza
      terrible y un pulso seguro, y se cobra el alquiler en cordura.
    preparation: El consentimiento del huésped, dicho en voz alta
  sk:
    name: Pusti to dnu
    kind: Zakázané učenie
    description:
      Čosi odjakživa klope a ochotný hostiteľ tomu otvorí. Požičia mu to strašnú silu a istú ruku, no
      ukrojí si to z jeho rozumu.
    preparation: Nahlas vyslovený súhlas hostiteľa
