type: ysystemArmour
icon: energy-shield
folder: summoned
system:
  kind: shield
  level: 2
text:
  en:
    name: Prism shield
    description: A disc of solid rainbow that rings like glass when struck.
  es:
    name: Escudo prismático
    description: Un disco de arcoíris sólido que suena a cristal con cada golpe.
  sk:
    name: Dúhový štít
    description: Kotúč stuhnutej dúhy, ktorý pri údere zvoní ako sklo.
