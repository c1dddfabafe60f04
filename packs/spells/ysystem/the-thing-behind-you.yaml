icon: haunting
folder: horror
system:
  attribute: car
  difficulty: 8
  against: composure
  duration: { value: 2, unit: rounds }
  range: 10
  maxTargets: 1
  changes:
    - { kind: status, value: fear }
    - { kind: stabilityLoss, value: 1d3 }
text:
  en:
    name: The thing behind you
    kind: Witchcraft
    description:
      You glance over the victim's shoulder and go pale. Now they can feel it breathing too, and their
      sanity frays whichever way they turn.
  es:
    name: Lo que tienes detrás
    kind: Brujería
    description:
      Miras por encima del hombro de la víctima y palideces. Ahora ella también lo oye respirar, y su
      cordura se deshilacha por más que se gire.
  sk:
    name: To za tebou
    kind: Bosoráctvo
    description:
      Pozrieš sa obeti ponad plece a zbledneš. Odrazu aj ona cíti na šiji ten dych a od hrôzy prichádza
      o rozum, nech sa otočí kamkoľvek.
