export const DAMAGE_TYPES = [
  "physical",
  "fire",
  "cold",
  "lightning",
  "acid",
  "poison",
  "sound",
  "mind",
  "holy",
  "shadow",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const RESISTANCES = ["resist", "vulnerable", "immune"] as const;
export type Resistance = (typeof RESISTANCES)[number];

/** Immunity cancels, resistance halves and vulnerability doubles. The last two cancel out, and neither counts twice. */
export function afterResistance(amount: number, held: readonly Resistance[]): number {
  if (held.includes("immune")) return 0;
  const steps = Number(held.includes("vulnerable")) - Number(held.includes("resist"));
  return Math.floor(amount * 2 ** steps);
}
