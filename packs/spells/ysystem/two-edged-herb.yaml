icon: three-leaves
folder: fantasy
system:
  attribute: per
  difficulty: 12
  healing: 2d6+2
  range: 2
  maxTargets: 1
  changes:
    - { kind: cleanse, value: blind }
  variants:
    - name: { en: The root, es: La raíz, sk: Koreň }
      system:
        { against: insight, healing: "", damage: 2d6+2, damageType: poison, ignoresArmour: true, changes: [] }
text:
  en:
    name: Two-edged herb
    kind: Hedge magic
    description: The leaf closes wounds and clears the eyes. The root of the same plant is for people you like less.
  es:
    name: Hierba de dos filos
    kind: Magia rural
    description: La hoja cierra heridas y aclara la vista. La raíz de la misma planta es para quien te cae peor.
  sk:
    name: Dvojsečná bylina
    kind: Ľudová mágia
    description: List zaceľuje rany a čistí zrak. Koreň tej istej rastliny je pre tých, ktorých máš menej v láske.
