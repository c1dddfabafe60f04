icon: feathered-wing
folder: fantasy
system:
  attribute: des
  difficulty: 12
  duration: { value: 10, unit: minutes }
  range: 2
  maxTargets: 1
  changes:
    - { kind: status, value: fly }
    - { kind: agility, value: "+1" }
text:
  en:
    name: Borrowed feathers
    kind: Hedge magic
    description: Every bird nearby lends a quill, and the patchwork wings carry their wearer aloft and out of
      harm's way. Land before the lenders want them back.
    preparation: A feather that was found, not plucked
  es:
    name: Plumas prestadas
    kind: Magia rural
    description:
      Cada pájaro de los alrededores cede una pluma, y las alas de retales elevan a su portador y lo
      apartan de los golpes. Conviene aterrizar antes de que las reclamen.
    preparation: Una pluma encontrada, no arrancada
  sk:
    name: Požičané perie
    kind: Ľudová mágia
    description:
      Každý vták z okolia požičia pierko a strakaté krídla vynesú svojho nositeľa do vzduchu, kde sa
      ľahšie uhýba. Pristáť treba skôr, než si ich majitelia vypýtajú späť.
    preparation: Pierko nájdené, nie vytrhnuté
