icon: anvil-impact
folder: attack
system:
  specialisation: fire
  range: 24
  damage: 2d8
  maxTargets: 1
  damageType: fire
text:
  en:
    name: Anvil spark
    description:
      You strike your fist on your palm like a hammer on hot iron. A spark as fat as a plum flies off
      and buries itself in the target.
  es:
    name: Chispa de yunque
    description:
      Te golpeas la palma con el puño, como quien martillea un hierro candente. Salta una chispa gorda como
      una ciruela y se incrusta en el objetivo.
  sk:
    name: Iskra z nákovy
    description:
      Udrieš päsťou do dlane ako kladivom do horúceho železa. Odskočí iskra veľká ako slivka a zaryje
      sa do cieľa.
