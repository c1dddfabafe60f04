import { lands, NO_OPPOSITION, type Opposition, type Result, type RuleSet, type Spread } from "./roll.ts";

/** Counts of equally likely throws. */
export interface Counts {
  outcomes: number;
  /** Throws that meet the difficulty. */
  succeeding: number;
  /** Throws that affect at least one target, or that succeed if there is none. */
  favourable: number;
  targets: Record<Result, number>[];
}

export function countOdds(
  rules: RuleSet,
  spread: Spread[],
  difficulty: number | null,
  oppositions: Opposition[],
): Counts {
  const targets = oppositions.map(() => ({ hit: 0, partial: 0, resisted: 0, miss: 0 }));
  const counts = { outcomes: 0, succeeding: 0, favourable: 0, targets };
  for (const { grade, ways } of spread) {
    const succeeds = lands(rules.judge(grade, difficulty, NO_OPPOSITION));
    let affects = succeeds && oppositions.length === 0;
    targets.forEach((target, index) => {
      const opposition = oppositions[index] ?? NO_OPPOSITION;
      const result = opposition.exempt ? "miss" : rules.judge(grade, difficulty, opposition);
      target[result] += ways;
      affects ||= lands(result);
    });
    counts.outcomes += ways;
    if (succeeds) counts.succeeding += ways;
    if (affects) counts.favourable += ways;
  }
  return counts;
}
