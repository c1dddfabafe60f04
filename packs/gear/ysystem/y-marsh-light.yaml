type: gear
icon: fluffy-flame
folder: summoned
text:
  en:
    name: Tame marsh light
    description: A greenish flame that gives no heat and burns even under water.
  es:
    name: Fuego fatuo manso
    description: Una llama verdosa que no da calor y arde incluso bajo el agua.
  sk:
    name: Krotká bludička
    description: Zelenkavý plamienok, ktorý nehreje a horí aj pod vodou.
