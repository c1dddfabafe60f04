icon: cracked-shield
folder: attack
system:
  delivery: touch
  specialisation: frost
  damage: 1d10
  maxTargets: 1
  duration: { value: 3, unit: rounds }
  damageType: cold
  changes:
    - { kind: defence, value: "-3" }
text:
  en:
    name: Brittle iron
    description:
      Frost races from your fingertips over mail, leather and skin. Until the thaw, whatever protects
      the target cracks like a frozen puddle.
  es:
    name: Hierro quebradizo
    description: La escarcha corre desde tus yemas por la malla, el cuero y la piel. Hasta el deshielo, cuanto
      protege al objetivo se raja como un charco helado.
  sk:
    name: Krehké železo
    description: Od tvojich prstov sa po oceli, remeňoch aj koži rozbehne inovať. Kým sa neroztopí, všetko, čo
      cieľ chráni, praská ako ľad na mláke.
