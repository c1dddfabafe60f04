icon: candle-holder
folder: horror
system:
  attribute: car
  difficulty: 12
  castingTime: { value: 10, unit: minutes }
  range: 2
  maxTargets: 3
  changes:
    - { kind: stabilityGain, value: 2d6+3 }
text:
  en:
    name: Candle vigil
    kind: Rite
    description:
      The survivors tell the flame what they saw, leaving nothing out. The wax runs black, and they can
      close their eyes again.
    preparation: A new candle and a shut door
  es:
    name: Velatorio de los vivos
    kind: Rito
    description:
      Los supervivientes le cuentan a la llama lo que vieron, sin callarse nada. La cera gotea negra y
      ellos pueden volver a cerrar los ojos.
    preparation: Una vela sin estrenar y una puerta cerrada
  sk:
    name: Bdenie pri hromničke
    kind: Obrad
    description: Tí, čo prežili, vyrozprávajú plameňu všetko, čo videli. Vosk steká čierny a oni môžu opäť zavrieť oči.
    preparation: Nová svieca a zatvorené dvere
