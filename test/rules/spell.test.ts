import "../../tools/content/system.ts";
import { expect, test } from "vitest";
import { parseModifier } from "../../src/rules/changes.ts";
import { D20 } from "../../src/rules/d20/roll.ts";
import { spellProblems, type WrittenSpell } from "../../src/rules/spell.ts";
import { YSYSTEM } from "../../src/rules/ysystem/roll.ts";

function problems(parts: Partial<WrittenSpell>, rules = YSYSTEM) {
  const spell = { damage: "", healing: "", changes: [], summons: [], spans: {}, ...parts };
  return spellProblems(rules, spell).map(({ field, key }) => `${field} ${key.split(".").at(-1)}`);
}

const change = (kind: string, value: string) => ({ changes: [{ kind, value }] });
const changes = (count: number) => ({ changes: Array(count).fill({ kind: "dice", value: "1" }) });
const summons = (...counts: number[]) => ({ summons: counts.map((count) => ({ count })) });
const days = (value: number) => ({ spans: { expiry: { value, unit: "days" as const, text: "" } } });

test.each([
  ["a formula", { damage: "1d6+@per" }, { damage: "1d6+" }, "damage formula"],
  ["too many dice", { healing: "100d6" }, { healing: "101d6" }, "healing formulaLimit"],
  ["a status", change("status", "blind"), change("status", "ciego"), "changes.0 status"],
  ["a modifier", change("agility", "−2"), change("agility", "1d6"), "changes.0 modifier"],
  ["a modifier's size", change("armour", "-1000"), change("armour", "-1001"), "changes.0 modifier"],
  ["damage each turn", change("damagePerTurn", "1D"), change("damagePerTurn", ""), "changes.0 formula"],
  ["a loss of Power", change("powerLoss", "2"), change("powerLoss", "dos"), "changes.0 formula"],
  ["the number of effects", changes(30), changes(31), "changes changes"],
  ["the number of summons", summons(10, 10), summons(10, 11), "summons summons"],
  ["a length of time", days(36_500), days(36_501), "expiry time"],
])("%s: the good one passes, and the bad one is named by its field", (_name, good, bad, problem) => {
  expect(problems(good)).toEqual([]);
  expect(problems(bad)).toEqual([problem]);
});

test("a formula may name only its own rule set's attributes, and every problem is listed", () => {
  expect(problems({ damage: "@wis", healing: "@per" }, D20)).toEqual(["healing formula"]);
  expect(problems({ damage: "@wis", healing: "@cha" })).toEqual(["damage formula", "healing formula"]);
});

test("a modifier is a whole number, with any minus sign", () => {
  expect(["+2", "2", "- 1", "−1", "–1", "", "1.5", "+-1"].map(parseModifier)).toEqual([
    2,
    2,
    -1,
    -1,
    -1,
    null,
    null,
    null,
  ]);
});
