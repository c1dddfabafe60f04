import type { Grade, GradeOptions, Opposition, Result, RuleSet, Spread } from "../roll.ts";
import { diceCount } from "./pool.ts";
import { YSYSTEM_STATUSES } from "./statuses.ts";
import { ATTRIBUTES } from "./values.ts";

/** All that matters of a throw: two sixes or more are alike. */
interface Tally {
  dice: number;
  pips: number;
  sixes: number;
}

function tally(faces: readonly number[]): Tally {
  const pips = faces.reduce((total, face) => total + face, 0);
  return { dice: faces.length, pips, sixes: Math.min(2, faces.filter((face) => face === 6).length) };
}

/** Two or more sixes are a critical, though never on a reroll. All ones are a fumble. */
function gradeTally({ dice, pips, sixes }: Tally, bonus: number, { plain, rerolled }: GradeOptions): Grade {
  return {
    total: pips + bonus,
    critical: sixes >= 2 && !plain && !rerolled,
    fumble: dice > 0 && pips === dice && !plain,
  };
}

/** Y3 and Y4: reach the difficulty, and the victim's defence where that is higher. */
function judge(
  { total, critical, fumble }: Grade,
  difficulty: number | null,
  opposition: Opposition,
): Result {
  if (critical) return "hit";
  if (fumble || total < (difficulty ?? -Infinity)) return "miss";
  if (opposition.defence === null || opposition.defence <= (difficulty ?? -Infinity)) return "hit";
  return total >= opposition.defence + Number(opposition.strict) ? "hit" : "miss";
}

/** Adds one die at a time to the count of throws by pips and sixes. */
function countThrows(dice: number, kept: readonly number[]): { tally: Tally; ways: number }[] {
  let throws = [{ tally: tally(kept), ways: 1 }];
  for (let die = 0; die < dice; die++) {
    const next = new Map<number, { tally: Tally; ways: number }>();
    for (const { tally: before, ways } of throws) {
      for (let face = 1; face <= 6; face++) {
        const pips = before.pips + face;
        const sixes = Math.min(2, before.sixes + Number(face === 6));
        const known = next.get(pips * 3 + sixes);
        if (known) known.ways += ways;
        else next.set(pips * 3 + sixes, { tally: { dice: before.dice + 1, pips, sixes }, ways });
      }
    }
    throws = [...next.values()];
  }
  return throws;
}

export const YSYSTEM: RuleSet = {
  id: "ysystem",
  roundSeconds: 5,
  faces: 6,
  attributes: ATTRIBUTES,
  margin: 0,
  hasCriticals: true,
  statuses: YSYSTEM_STATUSES,
  diceCount,
  judge,
  grade: (faces, bonus, options) => gradeTally(tally(faces), bonus, options),
  spread: (dice, bonus, options): Spread[] =>
    countThrows(dice, options.kept ?? []).map((each) => ({
      grade: gradeTally(each.tally, bonus, options),
      ways: each.ways,
    })),
};
