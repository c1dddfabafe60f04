type: ysystemWeapon
icon: wolverine-claws
folder: summoned
system:
  kind: oneHanded
text:
  en:
    name: Bone blades
    description: They grow from the forearms, so nobody can knock them away.
  es:
    name: Cuchillas de hueso
    description: Brotan de los antebrazos, así que nadie puede arrebatártelas.
  sk:
    name: Kostené čepele
    description: Vyrastajú z predlaktí, takže ich nikto nevyrazí z ruky.
