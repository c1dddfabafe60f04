import { clamp } from "../limits.ts";
import { sum, type Term } from "../roll.ts";

const MAX_DICE = 5;

/** The dice that each of these adds to a roll. */
export const DICE = { feat: 1, flashback: 2, dizzy: -1 } as const;

export const PROFESSION_BONUS = 3;

export function woundPenalty(health: number): number {
  return health < 4 ? 3 : health < 7 ? 2 : health < 11 ? 1 : 0;
}

/** Never more than 5D, counted after penalties. */
export function diceCount(terms: readonly Term[]): number {
  return clamp(sum(terms), 0, MAX_DICE);
}

/** +2 for each helper, up to +10. */
export function helpersBonus(helpers: number): number {
  return clamp(2 * helpers, 0, 10);
}

/** What DES and FUE skills lose to the gear worn. */
export function encumbrance(armour: number, shield: number): number {
  return Math.floor(armour / 2) + shield;
}
