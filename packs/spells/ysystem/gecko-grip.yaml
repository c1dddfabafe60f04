icon: salamander
folder: supers
system:
  attribute: des
  difficulty: 8
  duration: { value: 10, unit: minutes }
  range: 2
  maxTargets: 1
  changes:
    - { kind: rolls, value: "+4", type: athletics }
text:
  en:
    name: Gecko grip
    kind: Mutation
    description:
      Palms and soles grow fine, clinging ridges. Walls and ceilings become floors, though putting down
      a cup takes practice.
  es:
    name: Agarre de salamanquesa
    kind: Mutación
    description: En palmas y plantas brotan unas finas estrías adherentes. Paredes y techos se vuelven suelo,
      aunque soltar una taza requiere práctica.
  sk:
    name: Gekonie prsty
    kind: Mutácia
    description:
      Na dlaniach a chodidlách narastú jemné priľnavé ryhy. Po stenách a stropoch sa dá chodiť ako po
      dlážke, len odložiť šálku chce cvik.
