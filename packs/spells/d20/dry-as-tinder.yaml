icon: dead-wood
folder: attack
system:
  specialisation: fire
  range: 18
  maxTargets: 1
  duration: { value: 1, unit: minutes }
  changes:
    - { kind: vulnerable, value: fire }
text:
  en:
    name: Dry as tinder
    description: You draw every drop of damp out of the target's clothes and hair. Now it only needs a spark.
  es:
    name: Seco como la yesca
    description: Le sacas al objetivo hasta la última gota de humedad de la ropa y el pelo. Ya solo falta una chispa.
  sk:
    name: Suchý ako práchno
    description: Vytiahneš cieľu zo šiat aj z vlasov poslednú kvapku vlahy. Teraz už stačí iskra.
