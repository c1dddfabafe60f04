type: ysystemWeapon
icon: laser-blast
folder: summoned
system:
  kind: missile
text:
  en:
    name: Cutting beam
    description: A needle of blue light that leaves a neat, smoking hole.
  es:
    name: Haz de corte
    description: Una aguja de luz azul que deja un agujero limpio y humeante.
  sk:
    name: Rezací lúč
    description: Ihla modrého svetla, po ktorej ostáva úhľadná dymiaca dierka.
