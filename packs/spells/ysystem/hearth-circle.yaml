icon: campfire
folder: fantasy
system:
  attribute: car
  difficulty: 16
  castingTime: { value: 10, unit: minutes }
  healing: 2d6+3
  range: 5
  area: { shape: circle, size: 3, origin: point }
  changes:
    - { kind: stabilityGain, value: 1d6 }
text:
  en:
    name: Hearth circle
    kind: High magic
    description:
      You coax a campfire into remembering every home that it has warmed. Those who sit round it rise
      with their wounds closed and their minds at ease.
    preparation: A lit fire and bread to share
  es:
    name: Corro del hogar
    kind: Alta magia
    description: Convences a una hoguera de que recuerde todas las casas que ha calentado. Quienes se sientan
      alrededor se levantan con las heridas cerradas y el ánimo en paz.
    preparation: Una lumbre encendida y pan que compartir
  sk:
    name: Kruh pri vatre
    kind: Vysoká mágia
    description:
      Prehovoríš oheň, aby si spomenul na všetky domovy, ktoré kedy hrial. Kto pri ňom posedí, vstane
      so zacelenými ranami a s pokojom v duši.
    preparation: Rozložený oheň a chlieb pre všetkých
