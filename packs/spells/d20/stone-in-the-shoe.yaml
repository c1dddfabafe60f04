icon: stone-pile
folder: attack
system:
  attribute: wis
  specialisation: earth
  range: 18
  maxTargets: 1
  duration: { value: 1, unit: minutes }
  scaling: { max: 2, cost: 1, targets: 1 }
  changes:
    - { kind: rolls, value: "-2" }
text:
  en:
    name: Stone in the shoe
    description: It is a very small stone, and it spoils everything. Given time, you can find one for the target's friends too.
  es:
    name: China en el zapato
    description: Es una china diminuta, y lo estropea todo. Con tiempo, encuentras otra para los amigos del objetivo.
  sk:
    name: Kamienok v topánke
    description: Je celkom malý a pokazí všetko. Ak máš čas, nájdeš ďalší aj pre druhov cieľa.
