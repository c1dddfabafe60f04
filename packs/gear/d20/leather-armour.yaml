type: d20Armour
icon: leather-armor
folder: armour
system:
  defence: 2
text:
  en:
    name: Leather cuirass
    description: Hardened hide that creaks less than steel rattles.
  es:
    name: Coleto de cuero
    description: Cuero endurecido, mucho más discreto que el acero.
  sk:
    name: Kožený pancier
    description: Tvrdená koža, ktorá na rozdiel od ocele nerinčí.
