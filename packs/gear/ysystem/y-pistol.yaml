type: ysystemWeapon
icon: pistol-gun
folder: weapons
system:
  kind: shortFirearm
text:
  en:
    name: Pistol
    description: A service sidearm with the number filed off.
  es:
    name: Pistola
    description: Un arma reglamentaria con el número de serie limado.
  sk:
    name: Pištoľ
    description: Služobná zbraň so zbrúseným výrobným číslom.
