icon: acorn
folder: summoning
system:
  category: summoning
  attribute: cha
  specialisation: nature
  rounds: 3
  maxTargets: 1
  duration: { value: 1, unit: minutes }
summons:
  - { actor: old-tusker }
text:
  en:
    name: Acorns for the tusker
    description: You rattle a handful of acorns and flatter the oldest boar in the wood. He arrives in a foul
      temper, and you point out who is to blame.
  es:
    name: Bellotas para el jabalí
    description:
      Haces sonar un puñado de bellotas y adulas al jabalí más viejo del monte. Llega de pésimo humor y
      tú le indicas de quién es la culpa.
  sk:
    name: Žalude pre kanca
    description:
      Zahrkáš hrsťou žaluďov a zalichotíš najstaršiemu kancovi v hore. Príde poriadne nazlostený a ty
      mu ukážeš, kto za to môže.
