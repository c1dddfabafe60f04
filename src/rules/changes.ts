import type { RuleSetId } from "./test.ts";

/** One thing that a spell does beyond its damage and healing. `value` is text; its kind says how it is read. */
export interface Change {
  kind: string;
  value: string;
}

/** Whole numbers added to the bearer while the effect lasts. */
export const MODIFIER_KINDS = {
  ysystem: ["agility", "composure", "insight", "car", "des", "fue", "int", "per", "armour", "dice"],
  d20: ["defence", "str", "dex", "con", "int", "wis", "cha", "attack", "save", "concentration", "absorb"],
} as const satisfies Record<RuleSetId, readonly string[]>;

/** Formulas rolled at the start of each of the bearer's turns. */
const TURN_KINDS = ["damagePerTurn", "healingPerTurn"] as const;

/** Formulas rolled with the cast, and applied once. */
const POOL_KINDS = ["powerLoss", "powerGain", "stabilityLoss", "stabilityGain"] as const;

export const CHANGE_KINDS: Record<RuleSetId, readonly string[]> = {
  ysystem: [...MODIFIER_KINDS.ysystem, "status", ...TURN_KINDS, ...POOL_KINDS],
  d20: [...MODIFIER_KINDS.d20, "status", ...TURN_KINDS],
};

/** The values of a `status` change. The ids are Foundry's own where it has one. */
export const SPELL_STATUSES = [
  "blind",
  "deaf",
  "silence",
  "sleep",
  "stun",
  "paralysis",
  "restrain",
  "prone",
  "fear",
  "charm",
  "confusion",
  "curse",
  "poison",
  "burning",
  "frozen",
  "invisible",
  "fly",
  "bless",
] as const;

export type ChangeForm = "modifier" | "status" | "turn" | "pool";

export function changeForm(kind: string): ChangeForm {
  if (kind === "status") return "status";
  if (TURN_KINDS.some((each) => each === kind)) return "turn";
  return POOL_KINDS.some((each) => each === kind) ? "pool" : "modifier";
}

/** Reads a modifier such as `+2` or `−1`; null if it is no whole number. */
export function parseModifier(value: string): number | null {
  const text = value.replace(/[−–]/, "-").replace(/\s/g, "");
  return /^[+-]?\d+$/.test(text) ? Number(text) : null;
}
