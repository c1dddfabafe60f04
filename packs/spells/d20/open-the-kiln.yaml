icon: furnace
folder: attack
system:
  delivery: area
  specialisation: fire
  rounds: 2
  damage: 3d6
  area: { shape: cone, size: 9, origin: caster }
  damageType: fire
text:
  en:
    name: Open the kiln
    description:
      You trace a door in the air, stoke what lies behind it and stand aside. White heat roars out over
      everything in front of you.
  es:
    name: Abrir el horno
    description:
      Dibujas una portezuela en el aire, atizas lo que hay detrás y te apartas. Una bocanada al rojo
      blanco barre cuanto tienes delante.
  sk:
    name: Otvorená pec
    description: Nakreslíš do vzduchu dvierka, poriadne za nimi prikúriš a odstúpiš. Na všetko pred tebou sa s
      hukotom vyvalí biela páľava.
