// Worked cases, each `{rule, name, given, expect}`. MAGIA_CASES names another folder of them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe } from "vitest";
import { countOdds } from "../../src/rules/odds.ts";

import { lands, NO_OPPOSITION } from "../../src/rules/roll.ts";
import { afterSleep } from "../../src/rules/ysystem/power.ts";
import { YSYSTEM } from "../../src/rules/ysystem/roll.ts";
import { ATTRIBUTES, defences, maxPower } from "../../src/rules/ysystem/values.ts";
import { expect, type Table, test } from "../play/support/table.ts";
import { setSetting } from "../play/support/world.ts";
import { mageWith, ysystemSpell } from "../support/figures.ts";
import { D20_RULES } from "./d20-cases.ts";

const withZeros = (keys: readonly string[], given: any) => ({
  ...Object.fromEntries(keys.map((key) => [key, 0])),
  ...given,
});

const victim = (defence: number, strict: boolean) => ({ ...NO_OPPOSITION, defence, strict });

/** Keys left out are off, empty or 0, but a missing `baseCost` is null and a missing `defence` means no victim. */
const RULES: Record<string, (given: any, table: Table) => object> = {
  "ysystem.values"({ attributes, athletics = 0, skillDice = 0 }) {
    const all = withZeros(ATTRIBUTES, attributes);
    return { ...defences(all, athletics), power: maxPower(all, skillDice) };
  },
  async "ysystem.pool"({ skillDice = 0, health = 0, dizzy = false, ...choices }, table) {
    const gm = await table.join();
    await gm.stage(
      mageWith({
        skills: { memory: skillDice },
        health: { value: health, max: 100 },
        power: { value: dizzy ? 0 : 1 },
      }),
    );
    const attempt = new gm.globals.internals.SkillAttempt(gm.actor("Mage"), "memory");
    Object.assign(attempt.choices, choices);
    return { dice: YSYSTEM.diceCount(attempt.roll.dice) };
  },
  async "ysystem.cost"(
    { power = 0, difficulty = 1, baseCost = null, extraCost = 0, fullCost = false },
    table,
  ) {
    const gm = await table.join();
    await gm.stage(
      mageWith({ power: { value: power, max: 100 } }, [
        ysystemSpell("Spell", { difficulty, baseCost, extraCost }),
      ]),
    );
    await setSetting(gm, "fullCost", fullCost);
    const allowed = (await gm.cast("Mage", "Spell")) !== null;
    const { system, statuses } = gm.actor("Mage");
    return {
      cost: gm.item("Mage", "Spell").system.cost,
      allowed,
      power: system.power.value,
      dizzy: statuses.has("dizzy"),
    };
  },
  "ysystem.roll"({ faces = [], bonus = 0, difficulty = 0, defences = [], strictDefence = false, rerolled }) {
    const grade = YSYSTEM.grade(faces, bonus, { rerolled });
    const beats = (bar: typeof NO_OPPOSITION) => lands(YSYSTEM.judge(grade, difficulty, bar));
    return {
      ...grade,
      success: beats(NO_OPPOSITION),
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
