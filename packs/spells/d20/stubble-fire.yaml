icon: fire-zone
folder: attack
system:
  delivery: area
  specialisation: fire
  rounds: 2
  range: 18
  damage: 2d6+1
  damageType: fire
  area: { shape: line, size: 12, origin: point, stays: true }
  duration: { value: 3, unit: rounds }
  difficulty: 15
  changes:
    - { kind: attack, value: "-1" }
text:
  en:
    name: Stubble fire
    description: You draw a line and the ground along it catches like a field in August. Whoever crosses it, or lingers, burns and is half blind with smoke.
  es:
    name: Quema de rastrojos
    description: Trazas una raya y el suelo prende como un campo en agosto. Quien la cruza o se entretiene en ella se abrasa, y el humo no le deja apuntar.
  sk:
    name: Vypaľovanie strniska
    description: Nakreslíš čiaru a zem na nej vzbĺkne ako pole v auguste. Kto cez ňu prejde alebo na nej zostane, popáli sa a v dyme zle mieri.
