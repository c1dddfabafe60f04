type: ysystemArmour
icon: riot-shield
folder: armour
system:
  kind: shield
  level: 3
text:
  en:
    name: Riot shield
    description: A scratched, see-through wall with a handle.
  es:
    name: Escudo antidisturbios
    description: Un muro transparente y rayado, con asa.
  sk:
    name: Policajný štít
    description: Doškriabaná priehľadná stena s držadlom.
