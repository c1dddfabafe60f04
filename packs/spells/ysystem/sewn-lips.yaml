icon: mute
folder: horror
system:
  attribute: des
  difficulty: 12
  against: composure
  duration: { value: 1, unit: minutes }
  range: 10
  maxTargets: 1
  changes:
    - { kind: status, value: silence }
    - { kind: car, value: "-2" }
text:
  en:
    name: Sewn lips
    kind: Curse
    description:
      You draw a needle through the air, and black stitches close the victim's mouth. They cannot make
      a sound, and nobody can bear to look at them.
    preparation: A needle with black thread
  es:
    name: Labios cosidos
    kind: Maldición
    description:
      Das puntadas en el aire y un hilo negro le cierra la boca a la víctima. No puede emitir sonido y
      nadie soporta mirarla a la cara.
    preparation: Una aguja con hilo negro
  sk:
    name: Zašité ústa
    kind: Kliatba
    description: Potiahneš ihlou vzduchom a obeti zovrú pery čierne stehy. Nevydá ani hláska a nikto na ňu
      nevydrží hľadieť.
    preparation: Ihla s čiernou niťou
