import { clamp } from "../limits.ts";
import { counting, sum, type Term, term } from "../test.ts";

const MAX_DICE = 5;

export interface PoolParts {
  /** Left out where wounds do not count. */
  health?: number;
  dizzy?: boolean;
  feat?: boolean;
  flashback?: boolean;
  extraDice?: number;
}

export function woundPenalty(health: number): number {
  return health < 4 ? 3 : health < 7 ? 2 : health < 11 ? 1 : 0;
}

/** The dice gained and lost beside the skill's own. */
export function poolTerms({ health, dizzy, feat, flashback, extraDice = 0 }: PoolParts): Term[] {
  return counting(
    term("MAGIA.Term.wounds", health === undefined ? 0 : -woundPenalty(health)),
    term("MAGIA.Term.dizzy", dizzy ? -1 : 0),
    term("MAGIA.Term.feat", feat && !flashback ? 1 : 0),
    term("MAGIA.Term.flashback", flashback ? 2 : 0),
    term("MAGIA.Term.extraDice", extraDice),
  );
}

/** Never more than 5D, counted after penalties. */
export function diceCount(terms: readonly Term[]): number {
  return clamp(sum(terms), 0, MAX_DICE);
}

/** +3 if the profession applies; +2 for each helper, up to +10. */
export function helpTerms(profession: boolean, helpers: number): Term[] {
  return counting(
    term("MAGIA.Term.profession", profession ? 3 : 0),
    term("MAGIA.Term.helpers", clamp(2 * helpers, 0, 10)),
  );
}

/** What DES and FUE skills lose to the gear worn. */
export function encumbrance(armour: number, shield: number): number {
  return Math.floor(armour / 2) + shield;
}
