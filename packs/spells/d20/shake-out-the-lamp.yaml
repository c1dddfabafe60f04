icon: old-lantern
folder: summoning
system:
  category: summoning
  attribute: cha
  specialisation: fire
  rounds: 3
  maxTargets: 1
  duration: { value: 1, unit: minutes }
summons:
  - { actor: cinder-moth, count: 3 }
text:
  en:
    name: Shake out the lamp
    description:
      You call back the moths that died for love of a flame. They return as big as gulls, still alight,
      and fall on your foes.
  es:
    name: Sacudir el candil
    description: Llamas a las polillas que murieron por amor a una llama. Vuelven grandes como gaviotas, aún
      encendidas, y se echan sobre tus enemigos.
  sk:
    name: Mory z kahanca
    description:
      Privoláš späť mory, ktoré zahynuli z lásky k plameňu. Vrátia sa veľké ako čajky, stále horia a
      vrhnú sa na tvojich nepriateľov.
