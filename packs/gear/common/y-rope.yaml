type: gear
icon: rope-coil
folder: gear
text:
  en:
    name: Rope
    description: Good hemp, for climbing, hauling and tying up.
  es:
    name: Cuerda
    description: Buen cáñamo para trepar, izar y maniatar.
  sk:
    name: Lano
    description: Poctivé konope na lezenie, ťahanie aj zväzovanie.
