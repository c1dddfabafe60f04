type: d20Weapon
icon: gladius
folder: weapons
system:
  specialisation: blades
text:
  en:
    name: Short sword
    description: A stubby blade for stairwells and crowded alleys.
  es:
    name: Espada corta
    description: Una hoja pensada para escaleras y callejones estrechos.
  sk:
    name: Krátky meč
    description: Čepeľ do úzkych uličiek a na točité schodiská.
