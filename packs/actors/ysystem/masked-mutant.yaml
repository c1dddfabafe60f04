type: ysystemCharacter
icon: domino-mask
folder: casters
system:
  tags: [humanoid]
  attributes: { car: 1, des: 4, fue: 6, int: 0, per: 2 }
  skills:
    athletics: 3
    fighting: 3
    might: 3
    intimidation: 3
    driving: 2
    stealth: 2
    deception: 2
    firstAid: 2
    mechanics: 2
    observation: 2
    hearing: 2
    surroundings: 2
  casting: { dice: 2 }
items:
  - { spell: bone-spurs }
  - { spell: standing-ovation }
  - { spell: moult }
  - { spell: meteor-punch }
  - { spell: gecko-grip }
  - { item: y-unarmed }
  - { item: y-rope }
text:
  en:
    name: Masked mutant
    notes: Walked out of a burning laboratory without a scratch, and has guarded the neighbourhood ever since.
    profession: Firefighter
    majorFlaw: Never backs down from a fight
    minorFlaw: Breaks door handles
  es:
    name: Mutante con antifaz
    notes: Salió sin un rasguño de un laboratorio en llamas y desde entonces vela por el barrio.
    profession: Bombero
    majorFlaw: Jamás rehúye una pelea
    minorFlaw: Se queda con los picaportes en la mano
  sk:
    name: Maskovaný mutant
    notes: Z horiaceho laboratória vyšiel bez škrabanca a odvtedy stráži svoju štvrť.
    profession: Hasič
    majorFlaw: Nikdy necúvne pred bitkou
    minorFlaw: Odtŕha kľučky
