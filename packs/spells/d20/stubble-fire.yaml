icon: fire-zone
folder: attack
system:
  delivery: area
  specialisation: fire
  rounds: 2
  range: 18
  damage: 2d8
  damageType: fire
  area: { shape: line, size: 12, origin: point, stays: true }
  duration: { value: 3, unit: rounds }
  difficulty: 15
text:
  en:
    name: Stubble fire
    description: You draw a line and the ground along it catches like a field in August. Whoever crosses it, or lingers, burns.
  es:
    name: Quema de rastrojos
    description: Trazas una raya y el suelo prende como un campo en agosto. Quien la cruza o se entretiene en ella se abrasa.
  sk:
    name: Vypaľovanie strniska
    description: Nakreslíš čiaru a zem na nej vzbĺkne ako pole v auguste. Kto cez ňu prejde alebo na nej zostane, popáli sa.
