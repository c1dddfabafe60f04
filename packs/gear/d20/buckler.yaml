type: d20Armour
icon: round-shield
folder: armour
text:
  en:
    name: Targe
    description: A small round shield, light enough to run with.
  es:
    name: Rodela
    description: Un escudo redondo y ligero que no estorba al correr.
  sk:
    name: Okrúhly štít
    description: Malý a ľahký, neprekáža ani pri behu.
