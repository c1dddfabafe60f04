icon: invisible
folder: defensive
system:
  category: defensive
  delivery: touch
  specialisation: shadow
  maxTargets: 1
  duration: { value: 1, unit: minutes }
  changes:
    - { kind: status, value: invisible }
text:
  en:
    name: Behind the light
    description:
      You draw the daylight aside like a curtain and usher someone behind it. It is hard to hit what
      cannot be seen.
  es:
    name: Tras la cortina
    description:
      Descorres la luz como si fuera una cortina y haces pasar a alguien al otro lado. Cuesta acertarle
      a lo que no se ve.
  sk:
    name: Za oponou svetla
    description: Odhrnieš svetlo ako záves a niekoho zaň schováš. Čo nevidno, to sa ťažko triafa.
