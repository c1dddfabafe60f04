icon: lynx-head
folder: defensive
system:
  category: defensive
  attribute: wis
  specialisation: nature
  range: 12
  maxTargets: 1
  duration: { value: 1, unit: minutes }
  changes:
    - { kind: wis, value: "+4" }
    - { kind: attack, value: "+1" }
text:
  en:
    name: Lynx eyes
    description: An ally's eyes turn amber. Every twitch and opening stands out as plainly as a hare on snow.
  es:
    name: Ojos de lince
    description:
      Los ojos de un aliado se vuelven de ámbar. Cada gesto y cada hueco en la guardia destacan como
      una liebre en la nieve.
  sk:
    name: Rysí zrak
    description:
      Spojencove oči dostanú farbu jantáru. Každý pohyb a každú medzeru v obrane vidí jasne ako zajaca
      na snehu.
