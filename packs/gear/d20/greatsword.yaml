type: d20Weapon
icon: two-handed-sword
folder: weapons
system:
  damage: 2d6
  specialisation: blades
text:
  en:
    name: Greatsword
    description: It leaves no hand for a shield and no room for company.
  es:
    name: Mandoble
    description: No deja mano para el escudo ni sitio para la compañía.
  sk:
    name: Obojručný meč
    description: Na štít pri ňom nezostane ruka a na spoločníkov miesto.
