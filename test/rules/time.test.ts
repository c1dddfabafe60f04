import { expect, test } from "vitest";
import { halfDuration, spanSeconds, splitSeconds } from "../../src/rules/time.ts";

test.each([
  [3, "rounds", 5, 15],
  [3, "rounds", 6, 18],
  [7, "seconds", 5, 7],
  [10, "minutes", 5, 600],
  [1.5, "hours", 5, 5400],
  [1.1, "hours", 5, 3960],
  [2, "days", 6, 172_800],
  [4, "instant", 5, 0],
  [4, "manual", 5, null],
] as const)("%d %s, with rounds of %d seconds, is %s seconds", (value, unit, round, seconds) => {
  expect(spanSeconds({ value, unit }, round)).toBe(seconds);
});

test("half a duration is rounded down to whole rounds", () => {
  expect([6, 12, 18, 30, 60].map((seconds) => halfDuration(seconds, 6))).toEqual([0, 6, 6, 12, 30]);
});

test.each([
  [-5, "0 seconds"],
  [0, "0 seconds"],
  [59, "59 seconds"],
  [60, "1 minutes"],
  [3599, "59 minutes, 59 seconds"],
  [5400, "1 hours, 30 minutes"],
  [86_460, "1 days"],
  [93_599, "1 days, 1 hours"],
])("%d seconds split into %s", (seconds, parts) => {
  expect(
    splitSeconds(seconds)
      .map(({ value, unit }) => `${value} ${unit}`)
      .join(", "),
  ).toBe(parts);
});
