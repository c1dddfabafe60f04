icon: sonic-boom
folder: counter
system:
  delivery: area
  attribute: cha
  specialisation: storm
  range: 24
  disrupts: true
  area: { shape: circle }
  duration: { value: 1, unit: rounds }
  changes:
    - { kind: status, value: deaf }
text:
  en:
    name: Thunder in the ears
    description:
      A peal of thunder bursts just behind the target's head. Those nearby are deafened, and any who
      are casting struggle to hear their own words.
  es:
    name: Trueno al oído
    description:
      Un trueno revienta junto a la nuca del objetivo. Quienes andan cerca quedan sordos, y el que esté
      conjurando puede perder el hilo.
  sk:
    name: Hrom do ucha
    description: Tesne za hlavou cieľa udrie hrom. Všetkým naokolo zaľahne v ušiach a kto práve kúzli, ľahko stratí niť.
