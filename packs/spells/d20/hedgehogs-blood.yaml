icon: hedgehog
folder: defensive
system:
  category: defensive
  delivery: touch
  attribute: wis
  specialisation: nature
  maxTargets: 1
  duration: { value: 1, unit: hours }
  changes:
    - { kind: cleanse, value: poison }
    - { kind: immune, value: poison }
text:
  en:
    name: Hedgehog's blood
    description: The hedgehog eats adders for supper, and lends its constitution. Venom leaves the body, and no more can take hold.
  es:
    name: Sangre de erizo
    description: El erizo cena víboras, y presta su aguante. El veneno abandona el cuerpo y ningún otro logra prender.
  sk:
    name: Ježia krv
    description: Jež večeria vretenice a svoju odolnosť rád požičia. Jed z tela vyprchá a nový sa neuchytí.
