import { clamp } from "./limits.ts";

export const POOLS = ["health", "power", "stability", "feats"] as const;
export type PoolName = (typeof POOLS)[number];

export interface Pool {
  value: number;
  max: number;
}

/** Proezas that are earned go above the night's allowance. All else stops at 0 and at its maximum. */
export function shiftPool(name: PoolName, { value, max }: Pool, by: number): number {
  return clamp(value + by, 0, name === "feats" ? Infinity : max);
}

/** What is left of a wound after a psychic save that halves it, and then after armour or a ward. */
export function damageTaken(amount: number, halved: boolean, soak: number): number {
  return Math.max(0, (halved ? Math.floor(amount / 2) : amount) - Math.max(0, soak));
}
