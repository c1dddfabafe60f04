/** Each unit's metres, and its names without accents. A foot is 0.3 m, so that 5 ft are one square of 1.5 m. */
const UNITS: [number, RegExp][] = [
  [1, /^(|m|mts?|met(er|re|ro)s?|metr(ov|y))$/],
  [0.3, /^(['’′]|ft|feet|foot|pies?|stop[ay]?)$/],
  [0.9, /^(yds?|yarda?s?|yard(ov|y))$/],
  [0.01, /^(cm|centimet(er|re|ro)s?|centimetrov)$/],
  [1000, /^(kms?|kilomet(er|re|ro)s?|kilometrov)$/],
  [1609.344, /^(mi|miles?|millas?|mila?)$/],
];

/** The metres in a unit as a GM typed it on a scene. Null if it is unknown. */
export function metresIn(unit: string): number | null {
  const name = unit
    .normalize("NFD")
    .replace(/[\p{M}\s.]/gu, "")
    .toLowerCase();
  return UNITS.find(([, names]) => names.test(name))?.[0] ?? null;
}
