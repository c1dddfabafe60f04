import { countOdds } from "../../src/rules/odds.ts";
import { NO_OPPOSITION, type Spread } from "../../src/rules/roll.ts";
import { YSYSTEM } from "../../src/rules/ysystem/roll.ts";
import { type Measure, median } from "./table.ts";

const [DICE, BONUS, DIFFICULTY] = [5, 4, 12];
const BARS = Array.from({ length: 20 }, (_, index) => ({ ...NO_OPPOSITION, defence: 8 + index }));

function everyThrow(): Spread[] {
  return Array.from({ length: 6 ** DICE }, (_, index) => {
    const faces = Array.from({ length: DICE }, (_, die) => (Math.floor(index / 6 ** die) % 6) + 1);
    return { grade: YSYSTEM.grade(faces, BONUS, {}), ways: 1 };
  });
}

function time(spread: () => Spread[], repeats: number): number {
  const samples = Array.from({ length: 21 }, () => {
    const start = performance.now();
    for (let repeat = 0; repeat < repeats; repeat++) countOdds(YSYSTEM, spread(), DIFFICULTY, BARS);
    return (performance.now() - start) / repeats;
  });
  return median(samples);
}

export function measureOdds(): Measure[] {
  const exact = (): Spread[] => YSYSTEM.spread(DICE, BONUS, {});
  const [ours, counted] = [exact, everyThrow].map((spread) =>
    JSON.stringify(countOdds(YSYSTEM, spread(), DIFFICULTY, BARS)),
  );
  if (ours !== counted) throw new Error("The exact odds differ from the count over every throw.");
  const [slow, fast] = [time(everyThrow, 2), time(exact, 100)];
  const detail = `${fast.toFixed(3)} ms against ${slow.toFixed(1)} ms`;
  const name = "Exact odds for 20 targets, against counting every throw";
  return [{ name, value: slow / fast, unit: "times faster", limit: { atLeast: 20 }, detail }];
}
