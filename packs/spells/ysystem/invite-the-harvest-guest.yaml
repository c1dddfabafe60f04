icon: pumpkin-lantern
folder: horror
system:
  attribute: car
  difficulty: 16
  castingTime: { value: 3, unit: rounds }
  duration: { value: 10, unit: minutes }
  maxTargets: 1
summons:
  - { actor: harvest-guest }
text:
  en:
    name: Invite the harvest guest
    kind: Witchcraft
    description:
      You stuff an old coat with straw and ask whatever walks the stubble to try it on. It comes with
      its own scythe, and reaps where you point.
    preparation: An old coat, straw and a drop of your blood
  es:
    name: Invitar al convidado de la siega
    kind: Brujería
    description:
      Rellenas de paja un abrigo viejo y le pides a lo que ronda los rastrojos que se lo pruebe. Trae
      su propia guadaña y siega donde tú señales.
    preparation: Un abrigo viejo, paja y una gota de tu sangre
  sk:
    name: Pozvanie dožinkového hosťa
    kind: Bosoráctvo
    description: Vypcháš starý kabát slamou a poprosíš to, čo chodí po strnisku, nech si ho oblečie. Príde s
      vlastnou kosou a žne, kam ukážeš.
    preparation: Starý kabát, slama a kvapka tvojej krvi
