type: d20Weapon
icon: bird-claw
folder: summoned
system:
  damage: 1d8
  specialisation: brawling
text:
  en:
    name: Crackling talons
    description: Sparks jump from claw to claw.
  es:
    name: Garras chispeantes
    description: Las chispas saltan de uña en uña.
  sk:
    name: Iskrivé pazúry
    description: Preskakujú medzi nimi drobné blesky.
