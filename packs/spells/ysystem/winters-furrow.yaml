icon: ice-spear
folder: fantasy
system:
  attribute: des
  difficulty: 12
  against: agility
  damage: 1d6+1
  duration: { value: 2, unit: rounds }
  area: { shape: line, size: 10, origin: caster }
  damageType: cold
  changes:
    - { kind: status, value: frozen }
text:
  en:
    name: Winter's furrow
    kind: Elemental magic
    description:
      You drag your heel, and a ridge of ice ploughs away from you. Those in its path are left gashed,
      rimed and clumsy with cold.
  es:
    name: Surco de invierno
    kind: Magia elemental
    description:
      Arrastras el talón y una cresta de hielo sale arando el suelo. Quienes están en su camino quedan
      heridos, escarchados y torpes de frío.
  sk:
    name: Ľadová brázda
    kind: Živelná mágia
    description: Potiahneš pätou a zem pred tebou preorie hrebeň ľadu. Kto mu stojí v ceste, ostane dorezaný,
      oinovatený a skrehnutý.
