icon: window-bars
folder: defensive
system:
  category: defensive
  specialisation: wards
  range: 2
  maxTargets: 1
  duration: { value: 2, unit: rounds }
  reaction: attacked
  changes:
    - { kind: defence, value: "+4" }
text:
  en:
    name: Slam the shutters
    description: As the blow comes in, unseen shutters bang closed in front of it. They stay closed a little longer.
  es:
    name: Cerrar los postigos
    description: Cuando llega el golpe, unos postigos invisibles se le cierran en las narices. Aún tardan un poco en abrirse.
  sk:
    name: Zabuchnuté okenice
    description: Keď prichádza úder, zabuchnú sa pred ním neviditeľné okenice. Ešte chvíľu zostanú zavreté.
