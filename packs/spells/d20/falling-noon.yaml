icon: burning-meteor
folder: attack
system:
  delivery: area
  specialisation: fire
  rounds: 5
  range: 30
  damage: 8d6
  area: { shape: circle, size: 6, origin: point }
  damageType: fire
text:
  en:
    name: Falling noon
    description:
      A point of light appears overhead and swells as you chant, for all to see. If nobody stops you,
      it comes down.
  es:
    name: Mediodía desplomado
    description: En lo alto aparece un punto de luz que crece con tu cántico, a la vista de todos. Si nadie te
      detiene, se viene abajo.
  sk:
    name: Pád poludnia
    description:
      Vysoko nad bojiskom sa zjaví svetlý bod a pred očami všetkých rastie s každým tvojím slovom. Ak
      ťa nik nezastaví, spadne.
