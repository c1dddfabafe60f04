icon: voodoo-doll
folder: horror
system:
  attribute: int
  difficulty: 12
  against: composure
  castingTime: { value: 1, unit: minutes }
  duration: { value: 6, unit: rounds }
  range: 1000
  noRecast: true
  maxTargets: 1
  damageType: shadow
  changes:
    - { kind: damagePerTurn, value: 1d3 }
    - { kind: status, value: curse }
text:
  en:
    name: Wax and pins
    kind: Curse
    description:
      You warm the doll until it sweats, and begin with the smallest pin. Across the town, behind any
      wall or armour, someone feels each of them go in.
    preparation: A wax doll holding the victim's hair
  es:
    name: Cera y alfileres
    kind: Maldición
    description:
      Calientas el muñeco hasta que suda y empiezas por el alfiler más fino. Al otro lado del pueblo,
      tras cualquier muro o armadura, alguien los siente entrar todos.
    preparation: Un muñeco de cera con pelo de la víctima
  sk:
    name: Vosk a špendlíky
    kind: Kliatba
    description:
      Zohreješ bábku, až sa orosí, a začneš najtenším špendlíkom. Na opačnom konci mesta, za múrmi i
      pod zbrojou, ktosi cíti každé pichnutie.
    preparation: Vosková bábka s vlasmi obete
