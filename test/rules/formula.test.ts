import { expect, test } from "vitest";
import { fillFormula, parseFormula, rangeOf } from "../../src/rules/formula.ts";

const parse = (text: string) => parseFormula(text, ["int", "des"]);

test.each([
  ["", ""],
  ["  ", ""],
  ["0", "0"],
  ["007", "7"],
  ["+3", "3"],
  ["1D", "1d6"],
  ["1D+1", "1d6+1"],
  ["d8", "1d8"],
  ["2k6 + 1", "2d6+1"],
  ["2d6 − 1", "2d6-1"],
  ["1d6x", "1d6x"],
  ["1d8+@INT", "1d8+@int"],
  ["(1d4 + @des) * 2 / 3", "(1d4+@des)*2/3"],
  ["100d1000", "100d1000"],
  ["1000000", "1000000"],
])("%j reads as %j", (text, formula) => {
  expect(parse(text)).toEqual({ formula, problem: null });
});

test.each([
  "mucho",
  "d",
  "+",
  "2d6+",
  "1 2",
  "1d6 1d6",
  "1++1",
  "(1",
  "1)",
  "()",
  "2(3)",
  "1.5",
  "1d0",
  "1d1x",
  "6/0",
  "6/00",
  "@wis",
  "@",
  "1d6[fire]",
  "2d6kh",
  "<b>1</b>",
])("%j is no formula", (text) => {
  expect(parse(text)).toEqual({ formula: null, problem: "syntax" });
});

test.each(["101d6", "60d6+41d6", "1d1001", "1000001", `${"1+".repeat(50)}1`])(
  "%j is over a limit",
  (text) => {
    expect(parse(text)).toEqual({ formula: null, problem: "limit" });
  },
);

test("a formula with a caster's numbers in it is still a formula, also when they are negative", () => {
  const filled = fillFormula("1d6-@int*@des+@int", { int: -2, des: 3 });
  expect(filled).toBe("1d6+2*3-2");
  expect(parseFormula(filled).formula).toBe(filled);
});

test.each([
  ["1d4+@int", -1, "1d4-1"],
  ["1d4-@int", -1, "1d4+1"],
  ["1d4+@int", 0, "1d4+0"],
  ["1d4-@int", 2, "1d4-2"],
  ["@int+1d4", -1, "(0-1)+1d4"],
  ["2*@int", -1, "2*(0-1)"],
  ["1+@des", 5, "1+0"],
])("%s with an int of %i is %s", (formula, int, filled) => {
  expect(fillFormula(formula, { int })).toBe(filled);
});

test.each([
  ["7", [7, 7]],
  ["2d6+1", [3, 13]],
  ["10-1d6-1", [3, 8]],
  ["1+2*1d4", [3, 9]],
  ["(1d4-2)*(0-3)", [-6, 3]],
  ["12/1d4/3", [1, 4]],
  ["1d6x", [1, 1_000_000]],
])("%s ranges over %j", (formula, bounds) => {
  expect(rangeOf(formula)).toEqual(bounds);
});

test.each(["6/0", "6/(2-2)", "6/(1d4-2)", "1+0*(6/(1d2-1))"])("%s might divide by 0", (formula) => {
  expect(rangeOf(formula)).toBeNull();
});
