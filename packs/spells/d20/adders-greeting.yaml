icon: snake-bite
folder: attack
system:
  delivery: touch
  attribute: wis
  specialisation: nature
  damage: 1d4
  maxTargets: 1
  duration: { value: 3, unit: rounds }
  damageType: poison
  changes:
    - { kind: status, value: poison }
    - { kind: damagePerTurn, value: 1d4 }
text:
  en:
    name: Adder's greeting
    description: Your fingertips leave tiny punctures. They look like nothing until the venom gets to work.
  es:
    name: Saludo de víbora
    description: Tus dedos dejan unas punzadas diminutas. No parecen nada hasta que el veneno se pone a trabajar.
  sk:
    name: Pozdrav vretenice
    description: Po tvojich prstoch zostanú drobné vpichy. Vyzerajú nevinne, kým sa do práce nepustí jed.
