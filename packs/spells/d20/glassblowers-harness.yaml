icon: chest-armor
folder: summoning
system:
  category: summoning
  specialisation: wards
  rounds: 2
  range: 6
  maxTargets: 1
  duration: { value: 1, unit: minutes }
  changes:
    - { kind: save, value: "+4" }
summons:
  - { item: glass-harness }
text:
  en:
    name: Glassblower's harness
    description: You blow a bubble of molten glass and let it cool round its wearer. Swords skid off it, and
      prying minds see only their own reflection.
  es:
    name: Arnés de vidriero
    description: Soplas una burbuja de vidrio fundido y dejas que cuaje sobre quien la vestirá. Las espadas
      patinan en ella y las mentes fisgonas solo ven su reflejo.
  sk:
    name: Sklárovo brnenie
    description: Vyfúkneš bublinu z roztaveného skla a necháš ju stuhnúť okolo nositeľa. Meče sa po nej kĺžu a
      dotieravá myseľ v nej vidí len svoj odraz.
