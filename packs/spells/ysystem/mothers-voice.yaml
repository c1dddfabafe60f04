icon: sing
folder: horror
system:
  attribute: car
  difficulty: 12
  against: insight
  duration: { value: 10, unit: minutes }
  range: 20
  noRecast: true
  maxTargets: 1
  changes:
    - { kind: status, value: charm }
    - { kind: composure, value: "-1" }
text:
  en:
    name: Mother's voice
    kind: Witchcraft
    description:
      You speak in the voice that the victim misses most. They know that it cannot be, and still they
      lower their guard and come when called.
  es:
    name: Voz de madre
    kind: Brujería
    description:
      Hablas con la voz que la víctima más añora. Sabe que no puede ser, y aun así baja la guardia y
      acude cuando la llamas.
  sk:
    name: Matkin hlas
    kind: Bosoráctvo
    description: Prehovoríš hlasom, ktorý obeti najviac chýba. Vie, že to nie je možné, a predsa zmäkne a na
      zavolanie príde.
