import { D20 } from "./d20/roll.ts";
import type { RuleSet, RuleSetId } from "./roll.ts";
import { YSYSTEM } from "./ysystem/roll.ts";

export const RULE_SETS: Record<RuleSetId, RuleSet> = { ysystem: YSYSTEM, d20: D20 };
export const RULE_SET_IDS = ["ysystem", "d20"] as const;

/** The rule set of an item's subtype; null if it is no spell. */
export function ruleSetOfSpell(type: unknown): RuleSetId | null {
  return RULE_SET_IDS.find((id) => type === `${id}Spell`) ?? null;
}
