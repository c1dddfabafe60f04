icon: lungs
folder: defensive
system:
  category: defensive
  attribute: cha
  specialisation: life
  range: 18
  healing: 1d10+@cha
  noRecast: true
  maxTargets: 1
  duration: { value: 10, unit: minutes }
text:
  en:
    name: Lent breath
    description: You breathe out, and across the field a wounded friend breathes in. There is no further loan
      while the debt stands.
  es:
    name: Aliento prestado
    description: Tú exhalas y, al otro lado de la refriega, un amigo herido vuelve a tomar aire. No se fía más
      mientras dure la deuda.
  sk:
    name: Požičaný dych
    description:
      Ty vydýchneš a ranený priateľ na druhej strane bojiska sa nadýchne. Kým dlh trvá, ďalšiu pôžičku
      nedostane.
