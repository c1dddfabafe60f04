icon: salt-shaker
folder: horror
system:
  attribute: int
  difficulty: 8
  castingTime: { value: 1, unit: minutes }
  duration: { unit: manual }
  range: 2
  area: { shape: circle, size: 2, origin: point, stays: true }
  changes:
    - { kind: composure, value: "+2" }
text:
  en:
    name: Ring of salt
    kind: Rite
    description:
      You pour the ring and close it with a word your grandmother knew. To those inside, the voices in
      the dark sound small and far away.
    preparation: A bag of coarse salt
    until: Until the ring is broken
  es:
    name: Cerco de sal
    kind: Rito
    description:
      Trazas el cerco y lo cierras con una palabra que sabía tu abuela. A los de dentro, las voces de
      la oscuridad les llegan pequeñas y lejanas.
    preparation: Un saquito de sal gorda
    until: Hasta que se rompa el cerco
  sk:
    name: Soľný kruh
    kind: Obrad
    description:
      Vysypeš kruh a uzavrieš ho slovom, ktoré poznala tvoja stará mama. Tým vnútri znejú hlasy z tmy
      slabo a zďaleka.
    preparation: Vrecko hrubej soli
    until: Kým sa kruh neporuší
