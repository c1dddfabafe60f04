type: gear
icon: old-lantern
folder: gear
text:
  en:
    name: Lantern
    description: An oil lamp with a shutter to hide its light.
  es:
    name: Farol
    description: Una lámpara de aceite con portezuela para ocultar la luz.
  sk:
    name: Lampáš
    description: Olejová lampa s clonou, ktorá skryje svetlo.
