icon: spider-web
folder: fantasy
system:
  attribute: int
  difficulty: 8
  healing: 1d6+3
  range: 2
  maxTargets: 1
text:
  en:
    name: Cobweb stitch
    kind: Hedge magic
    description: Unseen spiders hurry over the wound and darn it shut with silver thread. It tickles dreadfully.
  es:
    name: Sutura de telaraña
    kind: Magia rural
    description: Unas arañas invisibles corretean por la herida y la zurcen con hilo de plata. Hace unas
      cosquillas espantosas.
  sk:
    name: Pavučinový steh
    kind: Ľudová mágia
    description: Po rane sa rozbehnú neviditeľné pavúky a zaštopkajú ju striebornou niťou. Príšerne to šteklí.
