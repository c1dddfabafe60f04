type: ysystemNpc
icon: witch-face
folder: foes
system:
  tags: [humanoid]
  attributes: { car: 4, des: 1, fue: 1, int: 3, per: 3 }
  skills:
    intimidation: 3
    deception: 3
    survival: 3
    athletics: 2
    stealth: 2
    psychology: 2
    observation: 2
  casting: { dice: 3 }
items:
  - { spell: the-thing-behind-you }
  - { spell: grave-cold-hand }
  - { spell: mothers-voice }
  - { spell: moth-veil }
  - { spell: wax-and-pins }
  - { spell: invite-the-harvest-guest }
  - { item: y-knife }
text:
  en:
    name: Marsh witch
    notes: She knows what you came for and what you will pay. She fights only when bargaining fails, and then
      sends others first.
    profession: Dealer in curses
  es:
    name: Bruja del pantano
    notes:
      Sabe a qué has venido y cuánto vas a pagar. Solo pelea si el trato se tuerce, y aun entonces manda a
      otros por delante.
    profession: Tratante de maldiciones
  sk:
    name: Močiarna striga
    notes: Vie, po čo prichádzaš aj čím zaplatíš. Bojuje, až keď sa nedohodnete, a aj vtedy pošle najprv iných.
    profession: Priekupníčka s kliatbami
