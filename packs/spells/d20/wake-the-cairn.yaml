icon: stone-stack
folder: summoning
system:
  category: summoning
  attribute: wis
  specialisation: earth
  rounds: 4
  maxTargets: 1
  duration: { value: 1, unit: minutes }
summons:
  - { actor: cairn-warden }
text:
  en:
    name: Wake the cairn
    description:
      You name the stones that travellers have piled on a high pass. They come rolling in, climb on one
      another's backs and stand up.
  es:
    name: Despertar el majano
    description:
      Nombras las piedras que los caminantes amontonaron en un puerto de montaña. Llegan rodando, se
      suben unas a otras y se ponen en pie.
  sk:
    name: Prebudenie mohyly
    description: Voláš po mene kamene, ktoré pocestní navŕšili v horskom sedle. Prikotúľajú sa, vylezú na seba a vstanú.
