icon: falling-rocks
folder: attack
system:
  delivery: area
  attribute: wis
  specialisation: earth
  range: 18
  damage: 1d12
  area: { shape: cone, size: 6, origin: point }
  damageType: physical
text:
  en:
    name: Scree slide
    description:
      You borrow the loose side of a mountain and tip it out where you choose. The stones fan out, and
      luck decides whether they are gravel or boulders.
  es:
    name: Canchal
    description:
      Tomas prestada una ladera suelta y la vuelcas donde te place. Las piedras se abren en abanico, y
      la suerte dirá si son grava o peñascos.
  sk:
    name: Zosuv sutiny
    description:
      Požičiaš si z hôr kus sutinového svahu a vysypeš ho, kam chceš. Kamenie sa rozbehne do šírky a je
      vecou náhody, či to bude štrk, alebo balvany.
