import { type Bar, lands, NO_BAR, type Result, type RuleSet, type Spread } from "./test.ts";

/** Counts of equally likely throws. */
export interface Counts {
  outcomes: number;
  /** Throws that meet the difficulty. */
  succeeding: number;
  /** Throws that affect at least one target, or that succeed if there is none. */
  favourable: number;
  targets: Record<Result, number>[];
}

export function countOdds(rules: RuleSet, spread: Spread[], difficulty: number | null, bars: Bar[]): Counts {
  const targets = bars.map(() => ({ hit: 0, partial: 0, resisted: 0, miss: 0 }));
  const counts = { outcomes: 0, succeeding: 0, favourable: 0, targets };
  for (const { grade, ways } of spread) {
    const succeeds = lands(rules.judge(grade, difficulty, NO_BAR));
    let affects = succeeds && bars.length === 0;
    targets.forEach((target, index) => {
      const result = rules.judge(grade, difficulty, bars[index] ?? NO_BAR);
      target[result] += ways;
      affects ||= lands(result);
    });
    counts.outcomes += ways;
    if (succeeds) counts.succeeding += ways;
    if (affects) counts.favourable += ways;
  }
  return counts;
}
