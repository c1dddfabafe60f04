icon: layered-armor
folder: fantasy
system:
  attribute: int
  difficulty: 8
  duration: { value: 1, unit: minutes }
  range: 2
  maxTargets: 1
  changes:
    - { kind: armour, value: "+2" }
text:
  en:
    name: Slate coat
    kind: Elemental magic
    description: Thin slates overlap on the skin like a well-laid roof. Blows run off them as rain does.
  es:
    name: Sayo de pizarra
    kind: Magia elemental
    description:
      Finas lajas se solapan sobre la piel como en un buen tejado. Los golpes resbalan por ellas igual
      que la lluvia.
  sk:
    name: Bridlicový kabát
    kind: Živelná mágia
    description: Na kožu sa poukladajú tenké pláty bridlice ako na poctivú strechu. Údery po nich stekajú ako dážď.
