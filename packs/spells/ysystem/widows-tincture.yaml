icon: poison-bottle
folder: potions
system:
  attribute: int
  difficulty: 12
  against: insight
  castingTime: { value: 2, unit: hours }
  expiry: { value: 30, unit: days }
  duration: { value: 3, unit: rounds }
  range: 2
  maxTargets: 1
  damageType: poison
  changes:
    - { kind: damagePerTurn, value: 1d6+1 }
    - { kind: status, value: poison }
text:
  en:
    name: Widow's tincture
    kind: Potion
    description:
      It tastes faintly of almonds, and only a wary guest spits it out. Then the cramps come in waves,
      and no armour is any help.
    preparation: Bitter kernels and a black veil to strain them
  es:
    name: Tintura de la viuda
    kind: Poción
    description:
      Sabe un poco a almendras, y solo un invitado receloso la escupe. Luego llegan los retortijones,
      en oleadas, y no hay armadura que valga.
    preparation: Almendras amargas y un velo negro para colarlas
  sk:
    name: Vdovina tinktúra
    kind: Elixír
    description: Chutí jemne po mandliach a vypľuje ju len podozrievavý hosť. Potom prichádzajú kŕče, vlna za
      vlnou, a nepomôže nijaká zbroj.
    preparation: Horké jadierka a čierny závoj na precedenie
