import type { Being } from "../data/actor.ts";
import { NO_CHOICES } from "../data/choices.ts";
import type { SpellData } from "../data/spell.ts";
import { countOdds } from "../rules/odds.ts";
import {
  type Bar,
  type GradeOptions,
  NO_BAR,
  type Result,
  type RuleSet,
  type Spread,
  sum,
  type Test,
} from "../rules/test.ts";
import { hidesNumbersOf } from "./settings.ts";
import { type Target, targetName } from "./targets.ts";

/** What players measure themselves against when a defence is secret. */
const BENCHMARKS = [10, 15, 20] as const;
const TYPICAL_DEFENCE = 15;

export interface TargetOdds {
  actor: string;
  token: string | null;
  name: string;
  /** These three are null where the target's numbers are secret. */
  chance: number | null;
  counts: Record<Result, number> | null;
  bar: Bar | null;
}

export interface Odds {
  /** Of affecting at least one target, or of succeeding if there is none; null if that rests on a secret. */
  chance: number | null;
  /** The same as a count of equally likely throws, and the number of those. */
  favourable: number | null;
  outcomes: number;
  /** Of meeting the difficulty, whatever the targets oppose. */
  success: number;
  targets: TargetOdds[];
  against: { defence: number; chance: number }[];
}

export function spreadOf(rules: RuleSet, test: Test, options: GradeOptions = {}): Spread[] {
  const dice = rules.diceCount(test.dice) - (options.kept?.length ?? 0);
  return rules.spread(dice, sum(test.bonus), { plain: test.plain, ...options });
}

/** The exact odds of a roll, as far as this user may know them. */
export function oddsOf(rules: RuleSet, spread: Spread[], test: Test, targets: Target[], bars: Bar[]): Odds {
  const {
    outcomes,
    succeeding,
    favourable,
    targets: counted,
  } = countOdds(rules, spread, test.difficulty, bars);
  const each = targets.map((target, index): TargetOdds => {
    const [counts, bar] = [counted[index], bars[index]];
    const who = { actor: target.actor.uuid, token: target.token?.uuid ?? null, name: targetName(target) };
    const isSecret = hidesNumbersOf(target.actor) && (bar?.defence !== null || bar.save !== null);
    if (isSecret || !counts || !bar) return { ...who, chance: null, counts: null, bar: null };
    return { ...who, chance: (counts.hit + counts.partial) / outcomes, counts, bar };
  });
  const unaimed = targets.length === 0 && test.against !== null && test.difficulty === null;
  const known = !unaimed && each.every(({ chance }) => chance !== null);
  const against = BENCHMARKS.map((defence) => {
    const counts = countOdds(rules, spread, test.difficulty, [{ ...NO_BAR, defence }]);
    return { defence, chance: counts.favourable / outcomes };
  });
  const overall = { chance: known ? favourable / outcomes : null, favourable: known ? favourable : null };
  return { ...overall, outcomes, success: succeeding / outcomes, targets: each, against };
}

export interface SpellOutlook {
  cost: number;
  test: Test;
  dice: number;
  bonus: number;
  /** Of meeting the spell's difficulty or, if `against` is set, of beating that defence number. */
  chance: number | null;
  against: number | null;
}

/** A spell in one actor's hands, before any target or choice. Null if it is of another rule set. */
export function spellOutlook({ system }: Being, spell: SpellData): SpellOutlook | null {
  const test = system.spellTest(spell, NO_CHOICES);
  if (!test) return null;
  const against = test.against && test.difficulty === null ? TYPICAL_DEFENCE : null;
  const bar = { ...NO_BAR, defence: against };
  const { favourable, outcomes } = countOdds(system.rules, spreadOf(system.rules, test), test.difficulty, [
    bar,
  ]);
  const dice = system.rules.diceCount(test.dice);
  return { cost: spell.cost, test, dice, bonus: sum(test.bonus), chance: favourable / outcomes, against };
}
