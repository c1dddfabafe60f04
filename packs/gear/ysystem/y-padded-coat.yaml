type: ysystemArmour
icon: leather-vest
folder: armour
system:
  kind: armour
  level: 1
text:
  en:
    name: Padded coat
    description: Quilted cloth that turns away the cold and a careless blade.
  es:
    name: Jubón acolchado
    description: Tela guateada que aparta el frío y alguna cuchillada torpe.
  sk:
    name: Prešívanica
    description: Hrubé súkno, ktoré zadrží chlad aj nešikovnú čepeľ.
