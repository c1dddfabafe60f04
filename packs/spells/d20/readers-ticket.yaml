icon: bookshelf
folder: defensive
system:
  category: defensive
  delivery: touch
  specialisation: arcana
  maxTargets: 1
  duration: { value: 10, unit: minutes }
  changes:
    - { kind: int, value: "+6" }
text:
  en:
    name: Reader's ticket
    description:
      A touch on the brow admits the mind to a library that burned long ago. Everything is clear until
      closing time.
  es:
    name: Carné de lector
    description:
      Un toque en la frente abre a la mente una biblioteca que ardió hace mucho. Todo se entiende hasta
      la hora de cerrar.
  sk:
    name: Čitateľský preukaz
    description: Dotykom na čelo vpustíš myseľ do knižnice, ktorá dávno zhorela. Až do záverečnej je všetko jasné.
