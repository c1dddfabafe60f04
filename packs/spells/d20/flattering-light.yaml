icon: candle-light
folder: defensive
system:
  category: defensive
  attribute: cha
  specialisation: light
  range: 6
  maxTargets: 1
  duration: { value: 1, unit: hours }
  changes:
    - { kind: cha, value: "+4" }
text:
  en:
    name: Flattering light
    description: Wherever the target stands, the light happens to fall just right. People listen longer and argue less.
  es:
    name: Luz favorecedora
    description:
      Se ponga donde se ponga el objetivo, la luz le da siempre por su lado bueno. La gente le escucha
      más y le discute menos.
  sk:
    name: Lichotivé svetlo
    description:
      Nech sa cieľ postaví kamkoľvek, svetlo naň padá z tej najlepšej strany. Ľudia ho radšej počúvajú
      a menej mu odvrávajú.
