type: gear
icon: first-aid-kit
folder: gear
text:
  en:
    name: First aid kit
    description: Bandages, splints, needle and thread.
  es:
    name: Botiquín
    description: Vendas, tablillas, aguja e hilo.
  sk:
    name: Lekárnička
    description: Obväzy, dlahy, ihla a niť.
