icon: sewing-needle
folder: defensive
system:
  category: defensive
  delivery: touch
  attribute: wis
  specialisation: life
  healing: 2d8+@wis
  noRecast: true
  maxTargets: 1
  duration: { value: 10, unit: minutes }
text:
  en:
    name: Red thread
    description:
      You draw a thread from your own pulse and sew the wound shut with it. The seam must settle before
      it will take another stitch.
  es:
    name: Hilo rojo
    description:
      Sacas una hebra de tu propio pulso y coses con ella la herida. La costura ha de asentarse antes
      de admitir otra puntada.
  sk:
    name: Červená niť
    description: Z vlastného tepu vytiahneš niť a zašiješ ňou ranu. Šev sa musí usadiť, až potom znesie ďalší steh.
