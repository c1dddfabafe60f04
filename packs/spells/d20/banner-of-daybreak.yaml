icon: flying-flag
folder: defensive
system:
  category: defensive
  delivery: area
  attribute: cha
  specialisation: light
  rounds: 2
  area: { shape: circle, size: 6, origin: caster, who: allies }
  duration: { value: 1, unit: minutes }
  changes:
    - { kind: status, value: bless }
    - { kind: light, value: "3" }
text:
  en:
    name: Banner of daybreak
    description: A standard of rose and gold unfurls above you. Those who rally to it carry its light into the
      fight, and strike truer for it.
  es:
    name: Estandarte de la aurora
    description:
      Sobre ti ondea un pendón de rosa y oro. Quienes se reúnen bajo él se llevan su luz al combate y
      golpean con más tino.
  sk:
    name: Zástava úsvitu
    description:
      Nad hlavou sa ti rozvinie ružovozlatá zástava. Kto sa pod ňou zhromaždí, odnesie si jej svetlo do
      boja a lepšie triafa.
