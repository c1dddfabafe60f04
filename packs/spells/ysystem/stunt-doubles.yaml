icon: backup
folder: supers
system:
  attribute: car
  difficulty: 16
  duration: { value: 1, unit: minutes }
  maxTargets: 1
summons:
  - { actor: stunt-double, count: 3 }
text:
  en:
    name: Stunt doubles
    kind: Superpower
    description:
      You step out of yourself, and keep stepping. The copies are flimsy and hit feebly, but they will
      gladly block a door or take a bullet.
  es:
    name: Dobles de acción
    kind: Superpoder
    description:
      Sales de ti, y vuelves a salir, y otra vez. Las copias son endebles y pegan flojo, pero taponan
      una puerta o paran una bala encantadas.
  sk:
    name: Kaskadéri
    kind: Superschopnosť
    description: Vystúpiš zo seba, a potom znova a znova. Kópie veľa nevydržia a udierajú slabo, no ochotne
      zatarasia dvere alebo schytajú guľku.
