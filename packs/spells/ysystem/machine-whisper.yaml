icon: circuitry
folder: scifi
system:
  attribute: int
  difficulty: 12
  duration: { value: 10, unit: minutes }
  range: 5
  maxTargets: 1
text:
  en:
    name: Machine whisper
    kind: "Psionics: technopathy"
    description:
      Locks, terminals and engines take you for another machine, and chat. They will tell you what they
      have seen, but may still want a password before they obey.
  es:
    name: Susurro de las máquinas
    kind: "Psiónica: tecnopatía"
    description:
      Cerraduras, terminales y motores te toman por otra máquina y te dan conversación. Te cuentan lo
      que han visto, aunque para obedecer quizá pidan contraseña.
  sk:
    name: Šepot strojov
    kind: "Psionika: technopatia"
    description:
      Zámky, terminály a motory ťa považujú za stroj a dajú sa s tebou do reči. Prezradia, čo videli,
      no než poslúchnu, môžu si vypýtať heslo.
