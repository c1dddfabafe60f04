type: ysystemNpc
icon: two-shadows
folder: summoned
system:
  tags: [humanoid]
  attributes: { car: 1, des: 3, fue: 0, int: 0, per: 0 }
  skills:
    athletics: 3
    fighting: 2
    deception: 2
  health: { die: 1 }
items:
  - { item: y-unarmed }
text:
  en:
    name: Stunt double
    notes: A cheerful, reckless copy of its maker. It bursts into confetti when it falls.
  es:
    name: Doble de acción
    notes: Una copia alegre y temeraria de su creador. Al caer estalla en confeti.
  sk:
    name: Kaskadér
    notes: Veselá a ľahkovážna kópia svojho tvorcu. Keď padne, rozprskne sa na konfety.
