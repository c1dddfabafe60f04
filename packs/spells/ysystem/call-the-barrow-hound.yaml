icon: sniffing-dog
folder: fantasy
system:
  attribute: per
  difficulty: 12
  castingTime: { value: 2, unit: rounds }
  duration: { value: 1, unit: minutes }
  maxTargets: 1
summons:
  - { actor: barrow-hound }
text:
  en:
    name: Call the barrow hound
    kind: Summoning
    description:
      You call a name that no living dog answers to. A grey hound shakes off the grave-earth and comes
      to heel, ready to track or fight.
    preparation: A bone, laid on bare earth
  es:
    name: Llamar al sabueso del túmulo
    kind: Invocación
    description:
      Pronuncias un nombre al que no atiende ningún perro vivo. Un sabueso gris se sacude la tierra de
      la tumba y acude a tu lado, listo para rastrear o pelear.
    preparation: Un hueso sobre la tierra desnuda
  sk:
    name: Privolanie mohylového psa
    kind: Vyvolávanie
    description: Zavoláš meno, na ktoré nepočuje nijaký živý pes. Sivý durič zo seba strasie hlinu z hrobu a
      pribehne ti k nohe, pripravený stopovať aj bojovať.
    preparation: Kosť položená na holú zem
