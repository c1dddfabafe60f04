type: gear
icon: lockpicks
folder: gear
text:
  en:
    name: Lockpicks
    description: Slender hooks, hard to explain to a guard.
  es:
    name: Ganzúas
    description: Ganchos finos, difíciles de explicar a un guardia.
  sk:
    name: Pakľúče
    description: Tenké háčiky, ktoré sa strážam ťažko vysvetľujú.
