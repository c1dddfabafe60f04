import type { CardData, CardTarget } from "../../data/card.ts";
import type { Verdict } from "../../data/state.ts";
import { damageTaken, type PoolName } from "../../rules/pools.ts";
import { lands, NO_BAR } from "../../rules/test.ts";
import { barOf } from "../bars.ts";
import type { Draft } from "../keeper/draft.ts";
import { Refusal } from "../refusal.ts";
import { occasionOf, type Play, UNOPPOSED } from "./deed.ts";

/** Whether the roll meets its own difficulty, whatever the targets oppose. */
export function succeeds({ grade, test, rules }: CardData): boolean {
  return !grade || lands(rules.judge(grade, test?.difficulty ?? null, NO_BAR));
}

export function spendFeats(draft: Draft, count: number): void {
  if (draft.shift("feats", -count) !== -count) throw new Refusal("MAGIA.Void.feats");
}

function useOnce(draft: Draft, mark: string): void {
  if (draft.has(mark)) throw new Refusal("MAGIA.Void.used");
  draft.mark(mark);
}

/** The dice bought before a roll. */
export function payForDice({ facts }: Play, draft: Draft): void {
  if (facts.flashback) useOnce(draft, "flashback");
  else if (facts.feat) spendFeats(draft, 1);
}

/** The proezas that a roll costs and earns afterwards. */
export function settleFeats({ facts }: Play, draft: Draft): void {
  if (facts.rerolled) spendFeats(draft, 1);
  if (facts.flaw === "minor") useOnce(draft, "minorFlaw");
  draft.shift("feats", Number(facts.flaw === "major") + Number(facts.grade?.critical ?? false));
}

export function parryMark(card: string): string {
  return `parried:${card}`;
}

export function judge(
  { id, facts }: Play,
  actor: Draft["actor"],
  target: CardTarget,
  dispelled: ActiveEffect.Implementation | null = null,
): Verdict {
  const { grade, test, rules } = facts;
  if (!grade || !test) return UNOPPOSED;
  const bar = barOf(actor, test, target.modifier, dispelled);
  const result = actor.system.marks.includes(parryMark(id))
    ? "parried"
    : rules.judge(grade, test.difficulty, bar);
  return { result, defence: bar.defence, save: bar.save, soaked: 0 };
}

export function hasLanded({ result }: Verdict): boolean {
  return result === "hit" || result === "partial";
}

/** Takes from a pool, with the checks that the loss calls for. */
export function lose(play: Play, draft: Draft, name: PoolName, amount: number, part = 0): void {
  const lost = -draft.shift(name, -amount);
  if (lost > 0)
    draft.state = draft.actor.system.afterLoss(draft.state, name, lost, occasionOf(play, draft, part));
}

/** Deals damage, and returns how much of it armour or a ward took off. */
export function wound(
  play: Play,
  draft: Draft,
  amount: number,
  how: { halved?: boolean; pierces: boolean; part?: number },
): number {
  const halved = how.halved ?? false;
  const taken = damageTaken(amount, halved, draft.actor.system.soak(how.pierces));
  lose(play, draft, "health", taken, how.part);
  return damageTaken(amount, halved, 0) - taken;
}

export function heal(draft: Draft, amount: number): void {
  if (draft.actor.system.canBeHealed(draft.state)) draft.shift("health", amount);
}
