import { expect, test } from "vitest";
import { Roll } from "../../practice/client/dice/roll.ts";
import { CONFIG } from "../../practice/client/state.ts";

function sixes(...faces: number[]) {
  CONFIG.Dice = { rolls: [Roll], randomUniform: () => 1 - ((faces.shift() ?? NaN) - 0.5) / 6 };
}

test.each([
  ["2d6 + @bonus * 3", [2, 5], 13],
  ["(1d6 + 1) * -2", [3], -8],
  ["-3d6", [1, 2, 3], -6],
  ["0d6 + 1 - -1", [], 2],
  ["1d6x", [6, 6, 2], 14],
  ["floor(3d6kh2 / 2)[fire]", [1, 4, 5], 4],
])("%s", async (formula, faces, total) => {
  sixes(...faces);
  const roll = await new Roll(formula, { bonus: 2 }).evaluate();
  const copy = Roll.fromJSON(JSON.stringify(roll));
  expect([roll.total, copy.total, copy.formula]).toEqual([total, total, roll.formula]);
  expect(copy.dice.flatMap((die) => die.results.map(({ result }) => result))).toEqual(faces);
});

test.each(["1d6 +", "1d6 − 1", "fire", "(1d6", "1000d6", "1 2"])("%s is not valid", (formula) => {
  expect(Roll.validate(formula)).toBe(false);
});

test("dice cannot be rolled synchronously, or twice", async () => {
  sixes(1);
  expect(() => new Roll("1d6").evaluateSync()).toThrow(/synchronously/);
  await expect(new Roll("2d6").evaluateSync({ maximize: true }).evaluate()).rejects.toThrow(/already/);
});
