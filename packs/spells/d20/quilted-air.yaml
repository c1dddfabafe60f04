icon: pillow
folder: defensive
system:
  category: defensive
  specialisation: wards
  quick: true
  range: 12
  maxTargets: 1
  duration: { value: 1, unit: rounds }
  changes:
    - { kind: absorb, value: "+2" }
text:
  en:
    name: Quilted air
    description: With a snap of the fingers the air turns thick as an eiderdown. Blows still land, but with a
      muffled thump.
  es:
    name: Aire acolchado
    description:
      Chasqueas los dedos y el aire se vuelve mullido como un edredón. Los golpes llegan igual, pero
      amortiguados.
  sk:
    name: Vzdušná perina
    description: Luskneš prstami a vzduch zhustne ako páperie. Údery síce dopadnú, ale tlmene.
