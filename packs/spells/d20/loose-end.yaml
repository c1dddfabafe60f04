icon: yarn
folder: counter
system:
  category: defensive
  specialisation: arcana
  range: 24
  dispels: true
  maxTargets: 1
text:
  en:
    name: Loose end
    description:
      Every spell has an end left hanging. You find it and pull, and if you are the better weaver the
      whole thing comes undone.
  es:
    name: Cabo suelto
    description:
      Todo hechizo deja un cabo suelto. Lo encuentras y tiras de él; si tejes mejor que su autor, se
      deshace entero.
  sk:
    name: Voľné očko
    description: Na každom kúzle niekde uteká očko. Nájdeš ho, potiahneš, a ak to vieš lepšie než jeho tvorca,
      vypára sa celé.
