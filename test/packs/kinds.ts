// The registered kinds of effect, as the balance tests sort them.
import "../../tools/content/system.ts";
import { offeredChangeKinds } from "../../src/rules/changes.ts";
import type { RuleSetId } from "../../src/rules/roll.ts";
import { PIECES } from "./pieces.ts";
import { RULE_SET_IDS } from "../../src/rules/rule-sets.ts";

export const kindsOf = (ruleSet: RuleSetId) => offeredChangeKinds(ruleSet).map(({ id }) => id);

export function changeForm(kind: string) {
  const { input, timing } = RULE_SET_IDS.flatMap(offeredChangeKinds).find(({ id }) => id === kind)!;
  if (kind in PIECES) return timing === "once" ? "piece" : "lasting piece";
  if (input.type === "formula") return timing === "turn" ? "turn" : "pool";
  return input.type === "choice" ? "status" : "modifier";
}
