icon: butterfly
folder: horror
system:
  attribute: per
  difficulty: 12
  against: agility
  duration: { value: 2, unit: rounds }
  area: { shape: cone, size: 6, origin: caster }
  changes:
    - { kind: status, value: blind }
text:
  en:
    name: Moth veil
    kind: Witchcraft
    description:
      Pale moths pour from your sleeves and settle on every open eye before you, to drink. Their hosts
      stumble about, blind and easy to strike.
  es:
    name: Velo de polillas
    kind: Brujería
    description:
      De tus mangas brotan polillas pálidas que se posan a beber en cada ojo abierto. Sus anfitriones
      van a tientas, ciegos y a merced de cualquier golpe.
  sk:
    name: Závoj z môr
    kind: Bosoráctvo
    description:
      Z rukávov sa ti vyroja bledé mory a sadnú si piť na každé otvorené oko pred tebou. Obete tápajú
      naslepo a ľahko ich zasiahnuť.
