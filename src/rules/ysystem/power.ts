/** Y1: the difficulties that the sheet offers first. */
export const TIERS = [8, 12, 16] as const;

/** Y6: 2, 4 or 6 by tier, unless the spell states its own base cost. */
export function spellCost(difficulty: number, baseCost: number | null, extraCost: number): number {
  const byTier = difficulty <= 8 ? 2 : difficulty <= 12 ? 4 : 6;
  return (baseCost ?? byTier) + extraCost;
}

/** Y6: one point is enough, unless the table demands the full cost. */
export function canPay(power: number, cost: number, fullCost: boolean): boolean {
  return power > 0 && (!fullCost || power >= cost);
}

/** Y7. Only a caster can be dizzy. */
export function isDizzy(power: number, skillDice: number): boolean {
  return skillDice > 0 && power <= 0;
}

/** Y8: the Power after sleeping. Eight hours restore the maximum, less sleep its share. */
export function afterSleep(power: number, max: number, hours: number): number {
  return Math.min(max, power + Math.floor((max * hours) / 8));
}
