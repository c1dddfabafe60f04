icon: sands-of-time
folder: attack
system:
  delivery: touch
  attribute: cha
  specialisation: shadow
  damage: 1d10
  ignoresArmour: true
  maxTargets: 1
  duration: { value: 3, unit: rounds }
  damageType: shadow
  changes:
    - { kind: str, value: "-4" }
text:
  en:
    name: Weight of years
    description: Old age pours from your palm, through steel and into the bone. The strength comes back in the
      end; the ache does not leave with it.
  es:
    name: El peso de los años
    description: La vejez mana de tu palma, atraviesa el acero y cala hasta el hueso. Las fuerzas acaban
      volviendo, pero el daño se queda.
  sk:
    name: Ťarcha rokov
    description: Z dlane ti vytečie staroba a cez oceľ presiakne až do kostí. Sila sa obeti napokon vráti, no
      bolesť zostane.
