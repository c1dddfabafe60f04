import { expect, test } from "vitest";
import { type Casting, isReady, stepBy, stepByClock, stepInCombat } from "../../src/rules/casting.ts";

/** Begun in round 4 of a fight, at 100 seconds. */
const BEGUN: Casting = {
  card: "card",
  item: "item",
  name: "Rite",
  round: 1,
  rounds: 3,
  combat: "fight",
  combatRound: 4,
  time: 100,
  secret: false,
  end: null,
};

test("each combat round counts once, through repeats and rewinds, and never past the last", () => {
  let casting = BEGUN;
  const seen = [4, 5, 5, 4, 5, 6, 7].map((round) => (casting = stepInCombat(casting, "fight", round)).round);
  expect(seen).toEqual([1, 2, 2, 2, 2, 3, 3]);
});

test("the first round of another fight counts", () => {
  expect(stepInCombat(BEGUN, "other", 1).round).toBe(2);
});

test("it is ready in its last round, and steps stop there", () => {
  const stepped = [0, 1, 2, 9].map((rounds) => stepBy(BEGUN, rounds));
  expect(stepped.map(({ round }) => round)).toEqual([1, 2, 3, 3]);
  expect(stepped.map(isReady)).toEqual([false, false, true, true]);
});

test("the clock counts whole rounds", () => {
  expect([90, 104, 105, 109, 110, 999].map((to) => stepByClock(BEGUN, 100, to, 5).round)).toEqual([
    1, 1, 2, 2, 3, 3,
  ]);
});

test("time that the clock is wound back over is not counted again", () => {
  const rewound = stepByClock(stepByClock(BEGUN, 100, 105, 5), 105, 100, 5);
  expect(stepByClock(rewound, 100, 105, 5).round).toBe(2);
});

test.each([1, 2, 3, 7])("a minute is twelve turns, also when it passes %d seconds at a time", (step) => {
  let casting = { ...BEGUN, rounds: 100, combat: null } as Casting;
  for (let time = 100; time < 160; time += step)
    casting = stepByClock(casting, time, Math.min(160, time + step), 5);
  expect(casting.round).toBe(13);
});
