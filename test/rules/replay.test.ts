import fc from "fast-check";
import { expect, test } from "vitest";
import { replayPool } from "../../src/rules/replay.ts";

const move = (first: number, came = first) => ({ first, came });

test("with nothing after it, a change is simply taken out, within the pool's bounds", () => {
  expect(replayPool({ value: 12, ceiling: 18 }, -6, [])).toEqual({ value: 18, came: [] });
  expect(replayPool({ value: 17, ceiling: 18 }, -6, []).value).toBe(18);
  expect(replayPool({ value: 2, ceiling: 18 }, 6, []).value).toBe(0);
});

test("healing that has no room without the wound before it comes to nothing", () => {
  expect(replayPool({ value: 13, ceiling: 18 }, -6, [move(4), move(-3)])).toEqual({
    value: 15,
    came: [0, -3],
  });
});

test("a change that was cut short counts in full again when there is room", () => {
  expect(replayPool({ value: 18, ceiling: 18 }, 6, [move(4, 0)])).toEqual({ value: 16, came: [4] });
});

test("taking out all changes, in any order, ends where the pool began", () => {
  const ceiling = 20;
  const changes = fc.array(fc.record({ by: fc.integer({ min: -25, max: 25 }), pick: fc.nat() }));
  const property = fc.property(fc.nat(ceiling), changes, (start, changes) => {
    let value = start;
    const history = changes.map(({ by }) => {
      const before = value;
      value = Math.min(ceiling, Math.max(0, value + by));
      return move(value - before);
    });
    for (const { pick } of changes) {
      const index = pick % history.length;
      const later = history.slice(index + 1);
      const replayed = replayPool({ value, ceiling }, history.splice(index, 1)[0]!.came, later);
      later.forEach((each, place) => (each.came = replayed.came[place]!));
      value = replayed.value;
    }
    expect(value).toBe(start);
  });
  fc.assert(property, { seed: 1 });
});
