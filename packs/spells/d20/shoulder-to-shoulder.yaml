icon: three-friends
folder: defensive
system:
  category: defensive
  attribute: cha
  specialisation: wards
  range: 12
  maxTargets: 3
  duration: { value: 3, unit: rounds }
  changes:
    - { kind: absorb, value: "+2" }
text:
  en:
    name: Shoulder to shoulder
    description:
      You call your companions by name and each feels the others at their side. A blow that is shared
      is lighter.
  es:
    name: Hombro con hombro
    description:
      Llamas a tus compañeros por su nombre y cada cual siente a los demás a su lado. Golpe compartido
      duele menos.
  sk:
    name: Plece pri pleci
    description:
      Zavoláš druhov po mene a každý z nich pocíti ostatných po svojom boku. Rana, o ktorú sa podelia,
      bolí menej.
