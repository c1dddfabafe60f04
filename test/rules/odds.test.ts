// The odds equal a count over every throw, judged by the rule as the books word it.
import fc from "fast-check";
import { expect, test } from "vitest";
import { D20 } from "../../src/rules/d20/roll.ts";
import { countOdds } from "../../src/rules/odds.ts";
import { NO_OPPOSITION } from "../../src/rules/roll.ts";
import { YSYSTEM } from "../../src/rules/ysystem/roll.ts";

const SEEDED = { seed: 2025, numRuns: 200 };
const between = (min: number, max: number) => fc.integer({ min, max });

function throws(dice: number): number[][] {
  return dice === 0
    ? [[]]
    : throws(dice - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((face) => [face, ...rest]));
}
const THROWS = [0, 1, 2, 3, 4, 5].map(throws);

test("Ysystem's odds count every throw, with kept dice, victims and the strict setting", () => {
  const roll = fc.record({
    pool: fc.array(between(1, 6), { maxLength: 5 }),
    keep: between(0, 4),
    kind: fc.constantFrom("first", "reroll", "resistance"),
    bonus: between(-4, 10),
    difficulty: between(1, 30),
    defences: fc.array(between(0, 28), { maxLength: 3 }),
    strict: fc.boolean(),
  });
  const property = fc.property(roll, ({ pool, keep, kind, bonus, difficulty, defences, strict }) => {
    const kept = kind === "reroll" ? pool.slice(0, keep) : [];
    const all = THROWS[pool.length - kept.length]!.map((faces) => [...kept, ...faces]);
    const overcomes = (faces: number[], defence: number) => {
      if (kind === "first" && faces.filter((face) => face === 6).length > 1) return true;
      if (kind !== "resistance" && faces.length > 0 && faces.every((face) => face === 1)) return false;
      const needed = defence > difficulty ? (strict ? defence + 1 : defence) : difficulty;
      return faces.reduce((a, b) => a + b, bonus) >= needed;
    };
    const count = (...numbers: number[]) =>
      all.filter((faces) => numbers.some((each) => overcomes(faces, each))).length;

    const options = { kept, rerolled: kind === "reroll", plain: kind === "resistance" };
    const bars = defences.map((defence) => ({ ...NO_OPPOSITION, defence, strict }));
    expect(
      countOdds(YSYSTEM, YSYSTEM.spread(pool.length - kept.length, bonus, options), difficulty, bars),
    ).toEqual({
      outcomes: all.length,
      succeeding: count(0),
      favourable: defences.length > 0 ? count(...defences) : count(0),
      targets: defences.map((each) => ({
        hit: count(each),
        miss: all.length - count(each),
        partial: 0,
        resisted: 0,
      })),
    });
  });
  fc.assert(property, SEEDED);
});

test("d20's odds count the twenty faces, with a difficulty, defences and saves", () => {
  const foe = fc.record({ defence: between(5, 30), save: fc.option(between(5, 25)), halves: fc.boolean() });
  const foes = fc.array(foe, { minLength: 1, maxLength: 3 });
  const property = fc.property(
    between(-5, 15),
    fc.option(between(0, 25)),
    foes,
    (bonus, difficulty, foes) => {
      const numbers = Array.from({ length: 20 }, (_, face) => face + 1 + bonus);
      const working = numbers.filter((number) => difficulty === null || number > difficulty);
      const affecting = new Set<number>();
      const targets = foes.map(({ defence, save, halves }) => {
        const hits = working.filter((number) => number > defence);
        const whole = hits.filter((number) => save === null || number >= save);
        for (const number of halves ? hits : whole) affecting.add(number);
        const saved = hits.length - whole.length;
        return {
          hit: whole.length,
          partial: halves ? saved : 0,
          resisted: halves ? 0 : saved,
          miss: 20 - hits.length,
        };
      });
      const bars = foes.map((each) => ({ ...NO_OPPOSITION, ...each }));
      expect(countOdds(D20, D20.spread(1, bonus, {}), difficulty, bars)).toEqual({
        outcomes: 20,
        succeeding: working.length,
        favourable: affecting.size,
        targets,
      });
    },
  );
  fc.assert(property, SEEDED);
});
