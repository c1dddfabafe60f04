icon: thorny-vine
folder: attack
system:
  delivery: area
  attribute: wis
  specialisation: nature
  rounds: 2
  range: 18
  damage: 2d6
  area: { shape: line, size: 12, origin: point }
  duration: { value: 3, unit: rounds }
  damageType: physical
  ends: { breakFree: turn }
  changes:
    - { kind: status, value: restrain }
text:
  en:
    name: Blackthorn hedge
    description: You sow a row of sloe stones with a sweep of the arm. The hedge springs up through whoever is
      standing there and holds them on its thorns.
  es:
    name: Seto de endrinos
    description:
      Siembras a voleo una hilera de huesos de endrina. El seto crece a través de quien esté allí y lo
      deja prendido en sus espinas.
  sk:
    name: Trnková medza
    description: Rozmachom ruky zaseješ rad trnkových kôstok. Kríky vyrazia priamo pod tými, čo tam stoja, a
      uväznia ich v tŕní.
