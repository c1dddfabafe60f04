icon: bread
folder: defensive
system:
  category: defensive
  delivery: area
  attribute: wis
  specialisation: life
  rounds: 4
  healing: 4d8+@wis
  noRecast: true
  area: { shape: circle, size: 6, origin: caster }
  duration: { value: 8, unit: hours }
text:
  en:
    name: Harvest supper
    description:
      You say a long grace, and the air fills with the smell of new bread. All around you rise mended,
      and too full for another helping.
  es:
    name: Cena de la siega
    description: Bendices la mesa sin prisas y el aire huele a pan recién hecho. Cuantos te rodean se levantan
      repuestos, y demasiado llenos para repetir.
  sk:
    name: Dožinková hostina
    description:
      Odriekaš dlhé požehnanie a vzduch zavonia čerstvým chlebom. Všetci okolo teba pookrejú a sú takí
      sýti, že si už nepridajú.
