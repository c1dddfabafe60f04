import type { MagiaActor } from "../../data/actor.ts";
import type { Card, CardData, CardTarget } from "../../data/card.ts";
import type { Verdict } from "../../data/receipt.ts";
import { lands, NO_OPPOSITION, type Opposition } from "../../rules/roll.ts";
import { oppositionOf } from "../targeting/opposition.ts";
import type { CardContext } from "./card-type.ts";

export const UNOPPOSED: Verdict = { result: "hit", defence: null, save: null, soaked: 0 };

/** Whether the roll meets its own difficulty, whatever the targets oppose. */
export function succeeds({ grade, roll, rules }: CardData): boolean {
  return !grade || lands(rules.judge(grade, roll?.difficulty ?? null, NO_OPPOSITION));
}

export function hasLanded({ result }: Verdict): boolean {
  return result === "hit" || result === "partial";
}

/** A roll has failed if it missed its difficulty or every target. Null if only the GM can tell. */
export function hasFailed({ system }: Card): boolean | null {
  const verdicts = system.outcome.lines.flatMap(({ verdict }) => verdict ?? []);
  if (!succeeds(system)) return true;
  if (verdicts.length > 0) return verdicts.length === system.targets.length && !verdicts.some(hasLanded);
  return system.grade?.critical || system.roll?.difficulty !== null || system.targets.length > 0
    ? false
    : null;
}

/** The mark of a victim whose reaction has turned a card aside, whatever its roll. */
export function parryMark(card: string): string {
  return `parried:${card}`;
}

/** How a card's roll fares against one target, or against something that stands `instead` of its defence. */
export function judge(
  { id, facts }: CardContext,
  actor: MagiaActor,
  target: CardTarget,
  instead?: Opposition,
): Verdict {
  const { grade, roll, rules } = facts;
  if (!grade || !roll) return UNOPPOSED;
  const opposition = instead ?? oppositionOf(actor, roll, target.modifier);
  const isParried = actor.system.marks.includes(parryMark(id));
  const result = isParried ? "parried" : rules.judge(grade, roll.difficulty, opposition);
  return { result, defence: opposition.defence, save: opposition.save, soaked: 0 };
}
