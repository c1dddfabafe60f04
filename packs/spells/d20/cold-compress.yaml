icon: water-splash
folder: defensive
system:
  category: defensive
  attribute: wis
  specialisation: water
  range: 12
  maxTargets: 1
  duration: { value: 3, unit: rounds }
  changes:
    - { kind: cleanse, value: fear }
    - { kind: cleanse, value: confusion }
    - { kind: save, value: "+2" }
  variants:
    - name: { en: For the eyes, es: Para los ojos, sk: Na oči }
      system:
        {
          changes:
            [{ kind: cleanse, value: blind }, { kind: cleanse, value: deaf }, { kind: save, value: "+2" }],
        }
    - name: { en: For the limbs, es: Para los miembros, sk: Na údy }
      system:
        {
          changes:
            [
              { kind: cleanse, value: paralysis },
              { kind: cleanse, value: frozen },
              { kind: save, value: "+2" },
            ],
        }
text:
  en:
    name: Cold compress
    description: A wet cloth slaps across a friend's brow, and panic and bewilderment run off with the water. It can be laid elsewhere for other ills.
  es:
    name: Paño frío
    description: Un paño mojado le cae a un amigo en la frente, y el pánico y el desconcierto se van con el agua. Puesto en otro sitio, alivia otros males.
  sk:
    name: Studený obklad
    description: Priateľovi pleskne na čelo mokrá šatka a strach aj zmätok stečú s vodou. Priložená inam pomáha na iné neduhy.
