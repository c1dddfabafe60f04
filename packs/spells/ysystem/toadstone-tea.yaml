icon: frog
folder: potions
system:
  attribute: int
  difficulty: 8
  castingTime: { value: 20, unit: minutes }
  expiry: { value: 30, unit: days }
  range: 2
  maxTargets: 1
  duration: { value: 1, unit: hours }
  changes:
    - { kind: cleanse, value: poison }
    - { kind: resist, value: poison }
text:
  en:
    name: Toadstone tea
    kind: Potion
    description: It tastes of pond. Whatever venom is in the drinker leaves in a hurry, and the next finds it hard going.
  es:
    name: Infusión de piedra de sapo
    kind: Poción
    description: Sabe a charca. El veneno que lleve dentro quien la bebe sale a toda prisa, y el siguiente lo tiene difícil.
  sk:
    name: Čaj zo žabieho kameňa
    kind: Elixír
    description: Chutí ako rybník. Každý jed po ňom z tela rýchlo odíde a ďalší to bude mať ťažké.
