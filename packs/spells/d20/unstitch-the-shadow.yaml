icon: shadow-follower
folder: summoning
system:
  category: summoning
  attribute: cha
  specialisation: shadow
  maxTargets: 1
  duration: { value: 3, unit: rounds }
summons:
  - { actor: loose-shadow }
text:
  en:
    name: Unstitch the shadow
    description:
      You unpick your shadow from your heels and send it to fight. It is flimsy and soon homesick, but
      it comes without ceremony.
  es:
    name: Descoser la sombra
    description: Te descoses la sombra de los talones y la mandas a pelear. Es endeble y enseguida te echa de
      menos, pero acude sin ceremonias.
  sk:
    name: Odpáranie tieňa
    description:
      Odpáraš si tieň od piat a pošleš ho do boja. Veľa nevydrží a rýchlo sa mu zacnie, zato ho netreba
      dlho prosiť.
