icon: kite
folder: defensive
system:
  category: defensive
  delivery: touch
  attribute: cha
  specialisation: storm
  maxTargets: 1
  duration: { value: 10, unit: minutes }
  changes:
    - { kind: status, value: fly }
text:
  en:
    name: Kite wind
    description:
      A pat on the back, and the wind takes your companion for a kite. They fly where they please, and
      had better mind the time.
  es:
    name: Viento de cometa
    description:
      Una palmada en la espalda y el viento toma a tu compañero por una cometa. Vuela adonde quiere,
      aunque le conviene no despistarse en lo alto.
  sk:
    name: Šarkaní vietor
    description: Potľapkáš druha po chrbte a vietor si ho pomýli so šarkanom. Letí, kam sa mu zachce, len nech
      nezabudne včas pristáť.
