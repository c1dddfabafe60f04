type: gear
icon: flint-spark
folder: gear
text:
  en:
    name: Tinderbox
    description: Flint, steel and charred cloth in a dry tin.
  es:
    name: Yesquero
    description: Pedernal, eslabón y yesca en una cajita seca.
  sk:
    name: Kresadlo
    description: Kremeň, ocieľka a práchno v suchej škatuľke.
