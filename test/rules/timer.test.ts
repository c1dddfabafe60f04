import fc from "fast-check";
import { expect, test } from "vitest";
import { carryTimer, roundsLeft, secondsLeft, startTimer } from "../../src/rules/timer.ts";

const SEEDED = { seed: 2025, numRuns: 300 };
const between = (min: number, max: number) => fc.integer({ min, max });
const roundLength = fc.constantFrom(5, 6);

const at = (time: number) => ({ time, fight: null });
const inRound = (round: number, waiting = false, time = 0, combat = "fight") => ({
  time,
  fight: { combat, round, waiting },
});

test("out of combat a timer runs out on the second", () => {
  const timer = startTimer(60, 5, at(100));
  expect([100, 159, 160, 999].map((time) => secondsLeft(timer, at(time)))).toEqual([60, 1, 0, 0]);
});

test("only the fight that a timer began in has rounds left", () => {
  const timer = startTimer(15, 5, inRound(1));
  expect(roundsLeft(timer, inRound(2).fight)).toBe(2);
  expect(roundsLeft(timer, inRound(2, false, 0, "other").fight)).toBeNull();
  expect(roundsLeft(timer, null)).toBeNull();
});

test("an effect of N rounds ends at the start of its caster's Nth turn from now, whatever the clock says", () => {
  const property = fc.property(
    between(1, 12),
    roundLength,
    between(1, 9),
    fc.boolean(),
    between(0, 1e6),
    (rounds, length, first, waiting, time) => {
      const timer = startTimer(rounds * length, length, inRound(first, waiting));
      for (let turn = 1; turn <= rounds; turn++) {
        const round = waiting ? first + turn - 1 : first + turn;
        expect(secondsLeft(timer, inRound(round, true, time))).toBe((rounds - turn + 1) * length);
        expect(secondsLeft(timer, inRound(round, false, time))).toBe((rounds - turn) * length);
      }
    },
  );
  fc.assert(property, SEEDED);
});

test("what is left carries into a fight, out of it and into the next", () => {
  const spell = fc.record({ seconds: between(1, 200), length: roundLength });
  const fights = fc.array(
    fc.record({
      before: between(0, 40),
      turns: between(0, 6),
      waiting: fc.boolean(),
      clock: between(0, 9999),
    }),
    { minLength: 1, maxLength: 3 },
  );
  const property = fc.property(spell, fights, ({ seconds, length }, fights) => {
    let [timer, time, left] = [startTimer(seconds, length, at(0)), 0, seconds];
    for (const { before, turns, waiting, clock } of fights) {
      time += before;
      left = Math.max(0, left - before);
      timer = carryTimer(timer, at(time), inRound(1, waiting, time));
      expect(secondsLeft(timer, inRound(1, waiting, time))).toBe(left);
      if (left === 0) return;
      time += clock;
      left = Math.max(0, left - turns * length);
      timer = carryTimer(timer, inRound(1 + turns, waiting, time), at(time));
      expect(secondsLeft(timer, at(time))).toBe(left);
    }
  });
  fc.assert(property, SEEDED);
});
