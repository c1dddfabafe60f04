icon: street-light
folder: defensive
system:
  category: defensive
  specialisation: light
  range: 6
  maxTargets: 3
  duration: { value: 1, unit: hours }
  changes:
    - { kind: light, value: "9" }
text:
  en:
    name: Lamplighter's round
    description: You touch a small flame to the air above each companion. It keeps pace with them and leaves their hands free.
  es:
    name: La ronda del farolero
    description: Enciendes una llamita en el aire sobre cada compañero. Los sigue a su paso y les deja las manos libres.
  sk:
    name: Lampárova obchôdzka
    description: Nad každým druhom zapáliš vo vzduchu plamienok. Drží s ním krok a ruky mu necháva voľné.
