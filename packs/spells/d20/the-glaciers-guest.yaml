icon: frozen-body
folder: attack
system:
  attribute: wis
  specialisation: frost
  rounds: 3
  range: 18
  damage: 2d8
  noRecast: true
  maxTargets: 1
  duration: { value: 3, unit: rounds }
  damageType: cold
  changes:
    - { kind: status, value: paralysis }
    - { kind: status, value: frozen }
text:
  en:
    name: The glacier's guest
    description: Old blue ice climbs the target from the ankles up and closes over its head. It can only watch
      until the glacier lets it go.
  es:
    name: Huésped del glaciar
    description:
      Un hielo viejo y azul trepa por el objetivo desde los tobillos hasta cubrirle la cabeza. Solo le
      queda mirar hasta que el glaciar lo suelte.
  sk:
    name: Hosť ľadovca
    description:
      Prastarý modrý ľad stúpa cieľu od členkov, až sa mu zavrie nad hlavou. Kým ho ľadovec neprepustí,
      môže sa len prizerať.
