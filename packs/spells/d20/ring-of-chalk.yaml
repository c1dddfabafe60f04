icon: magic-swirl
folder: defensive
system:
  category: defensive
  delivery: area
  specialisation: wards
  rounds: 2
  area: { shape: circle, origin: caster, who: allies }
  duration: { value: 1, unit: minutes }
  changes:
    - { kind: defence, value: "+3" }
    - { kind: save, value: "+2" }
text:
  en:
    name: Ring of chalk
    description:
      You draw a ring round your huddled companions and blow on it. The dust settles on them and goes
      where they go, turning steel and ill will alike.
  es:
    name: Corro de tiza
    description:
      Trazas un corro en torno a tus compañeros y soplas. El polvo se les posa encima y los acompaña,
      desviando aceros y malas intenciones.
  sk:
    name: Kriedový kruh
    description:
      Obkreslíš kruh okolo svojich druhov a fúkneš doň. Prach na nich sadne, putuje s nimi a odvracia
      oceľ aj zlú vôľu.
