type: gear
icon: ladder
folder: summoned
text:
  en:
    name: Beanstalk ladder
    description: It grips any wall with its tendrils and bears a climber in armour.
  es:
    name: Escala de habichuela
    description: Se agarra a cualquier pared con los zarcillos y aguanta a un escalador con armadura.
  sk:
    name: Fazuľový rebrík
    description: Úponkami sa prichytí na každý múr a udrží aj lezca v zbroji.
