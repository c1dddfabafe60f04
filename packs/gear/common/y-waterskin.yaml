type: gear
icon: waterskin
folder: gear
text:
  en:
    name: Waterskin
    description: Everything in it tastes faintly of goat.
  es:
    name: Odre
    description: Todo lo que lleva sabe un poco a cabra.
  sk:
    name: Mech na vodu
    description: Všetko z neho chutí trochu po koze.
