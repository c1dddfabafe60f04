type: gear
icon: sleeping-bag
folder: gear
text:
  en:
    name: Bedroll
    description: A wool blanket wrapped in oilcloth.
  es:
    name: Petate
    description: Una manta de lana envuelta en hule.
  sk:
    name: Prikrývka
    description: Vlnená deka zabalená do voskovaného plátna.
