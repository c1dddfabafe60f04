type: gear
icon: notebook
folder: gear
text:
  en:
    name: Notebook
    description: Full of sketches, debts and formulas that nearly worked.
  es:
    name: Cuaderno
    description: Lleno de bocetos, deudas y fórmulas que casi funcionaron.
  sk:
    name: Zápisník
    description: Plný náčrtov, dlhov a formúl, ktoré takmer fungovali.
