icon: ice-skate
folder: attack
system:
  delivery: area
  specialisation: frost
  range: 18
  damage: 1d4
  area: { shape: circle, origin: point }
  duration: { value: 1, unit: rounds }
  damageType: physical
  changes:
    - { kind: status, value: prone }
text:
  en:
    name: Black ice
    description: The ground takes on a treacherous shine. Those standing on it land hard and lie there, open to any blow.
  es:
    name: Placa de hielo
    description:
      El suelo adquiere un brillo traicionero. Quienes lo pisan se dan una costalada y quedan a merced
      de cualquier golpe.
  sk:
    name: Poľadovica
    description: Zem sa zradne zaleskne. Kto na nej stojí, tvrdo dopadne a zostane ležať vystavený ranám.
