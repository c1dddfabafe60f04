icon: gecko
folder: defensive
system:
  category: defensive
  delivery: touch
  specialisation: life
  maxTargets: 1
  duration: { value: 4, unit: rounds }
  changes:
    - { kind: healingPerTurn, value: 1d6 }
text:
  en:
    name: Lizard's tail
    description: You remind the flesh of what lizards never forgot. It itches terribly and keeps growing back,
      even as new wounds arrive.
  es:
    name: Rabo de lagartija
    description: Le recuerdas a la carne lo que las lagartijas nunca olvidaron. Pica horrores, pero vuelve a
      crecer aunque sigan lloviendo golpes.
  sk:
    name: Jašteričí chvost
    description: Pripomenieš telu, čo jašterice nikdy nezabudli. Hrozne to svrbí, ale mäso dorastá, aj keď
      pribúdajú nové rany.
