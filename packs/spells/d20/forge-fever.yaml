icon: enrage
folder: defensive
system:
  category: defensive
  delivery: touch
  attribute: cha
  specialisation: fire
  maxTargets: 1
  duration: { value: 1, unit: minutes }
  changes:
    - { kind: str, value: "+6" }
    - { kind: attack, value: "+2" }
    - { kind: defence, value: "-2" }
text:
  en:
    name: Forge fever
    description:
      Your handprint glows on an ally's shoulder and their blood runs hot. They grow strong and eager,
      and quite forget to guard.
  es:
    name: Fiebre de herrero
    description:
      La marca de tu mano brilla en el hombro de un aliado y le hierve la sangre. Gana fuerza y arrojo,
      pero se olvida de cubrirse.
  sk:
    name: Kováčska horúčka
    description: Odtlačok tvojej dlane sa rozžiari spojencovi na pleci a krv mu zovrie. Zosilnie a bije sa s
      vervou, no zabúda sa kryť.
