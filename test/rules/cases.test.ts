// Worked cases, each `{rule, name, given, expect}`. MAGIA_CASES names another folder of them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe } from "vitest";
import { countOdds } from "../../src/rules/odds.ts";
import { shiftPool } from "../../src/rules/pools.ts";
import { lands, NO_BAR, term } from "../../src/rules/test.ts";
import { poolTerms } from "../../src/rules/ysystem/pool.ts";
import { afterSleep, canPay, isDizzy, spellCost } from "../../src/rules/ysystem/power.ts";
import { YSYSTEM } from "../../src/rules/ysystem/roll.ts";
import { ATTRIBUTES, defences, maxPower } from "../../src/rules/ysystem/values.ts";
import { expect, type Table, test } from "../play/support/table.ts";
import { D20_RULES } from "./d20-cases.ts";

const withZeros = (keys: readonly string[], given: any) => ({
  ...Object.fromEntries(keys.map((key) => [key, 0])),
  ...given,
});

const victim = (defence: number, strict: boolean) => ({ ...NO_BAR, defence, strict });

/** Keys left out are off, empty or 0, but a missing `baseCost` is null and a missing `defence` means no victim. */
const RULES: Record<string, (given: any, table: Table) => object> = {
  "ysystem.values"({ attributes, athletics = 0, skillDice = 0 }) {
    const all = withZeros(ATTRIBUTES, attributes);
    return { ...defences(all, athletics), power: maxPower(all, skillDice) };
  },
  "ysystem.pool"({ skillDice = 0, health = 0, ...parts }) {
    return { dice: YSYSTEM.diceCount([term("skill", skillDice), ...poolTerms({ health, ...parts })]) };
  },
  "ysystem.cost"({ power = 0, difficulty = 0, baseCost = null, extraCost = 0, fullCost = false }) {
    const cost = spellCost(difficulty, baseCost, extraCost);
    const allowed = canPay(power, cost, fullCost);
    const left = allowed ? shiftPool("power", { value: power, max: power }, -cost) : power;
    return { cost, allowed, power: left, dizzy: isDizzy(left, 1) };
  },
  "ysystem.roll"({ faces = [], bonus = 0, difficulty = 0, defences = [], strictDefence = false, rerolled }) {
    const grade = YSYSTEM.grade(faces, bonus, { rerolled });
    const beats = (bar: typeof NO_BAR) => lands(YSYSTEM.judge(grade, difficulty, bar));
    return {
      ...grade,
      success: beats(NO_BAR),
      affected: defences.map((each: number) => beats(victim(each, strictDefence))),
    };
  },
  "ysystem.odds"({ dice = 0, bonus = 0, difficulty = 0, defence = null, strictDefence = false, rerolled }) {
    const bars = defence === null ? [] : [victim(defence, strictDefence)];
    const { favourable, outcomes } = countOdds(
      YSYSTEM,
      YSYSTEM.spread(dice, bonus, { rerolled }),
      difficulty,
      bars,
    );
    return { favourable, outcomes };
  },
  "ysystem.sleep": ({ power = 0, max = 0, hours = 0 }) => ({ power: afterSleep(power, max, hours) }),
  ...D20_RULES,
};

const folder = process.env.MAGIA_CASES || join(import.meta.dirname, "cases");

for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
  describe(file, () => {
    for (const { rule, name, given = {}, expect: expected } of JSON.parse(
      readFileSync(join(folder, file), "utf8"),
    )) {
      test(name, async ({ table }) => {
        expect(Object.keys(RULES), "the known rules").toContain(rule);
        expect(Object.keys(expected ?? {}), "what the case expects").not.toEqual([]);
        expect(await RULES[rule]!(given, table)).toMatchObject(expected);
      });
    }
  });
}
