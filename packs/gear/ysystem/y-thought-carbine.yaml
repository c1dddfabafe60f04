type: ysystemWeapon
icon: ray-gun
folder: summoned
system:
  kind: longFirearm
text:
  en:
    name: Remembered carbine
    description: Perfect in every detail that its maker could recall. It has no magazine and needs none.
  es:
    name: Carabina recordada
    description: Perfecta en cada detalle que su creador logró recordar. No tiene cargador ni falta que le hace.
  sk:
    name: Karabína zo spomienky
    description: Dokonalá v každom detaile, na ktorý si jej tvorca spomenul. Zásobník nemá a nepotrebuje.
