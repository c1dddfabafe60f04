icon: sword-smithing
folder: summoning
system:
  category: summoning
  specialisation: fire
  range: 6
  maxTargets: 1
  duration: { value: 1, unit: minutes }
summons:
  - { item: ember-sword }
text:
  en:
    name: Sword from the embers
    description:
      You reach into a forge that nobody else can see and draw out a sword, still glowing. Keep it or
      hand it to a friend; it ends as ash either way.
  es:
    name: Espada de la fragua
    description: "Metes la mano en una fragua que nadie más ve y sacas una espada al rojo. Quédatela o cédela:
      acabará igualmente en ceniza."
  sk:
    name: Meč z pahreby
    description:
      Siahneš do vyhne, ktorú nik iný nevidí, a vytiahneš rozžeravený meč. Nechaj si ho alebo ho daj
      druhovi, napokon sa aj tak rozsype na popol.
