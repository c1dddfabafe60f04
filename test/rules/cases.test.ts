// Worked cases, each `{rule, name, given, expect}`. MAGIA_CASES names another folder of them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { canConcentrate } from "../../src/rules/d20/concentration.ts";
import { attackTerms, D20 } from "../../src/rules/d20/roll.ts";
import { psychicSave, ATTRIBUTES as SCORES } from "../../src/rules/d20/values.ts";
import { countOdds } from "../../src/rules/odds.ts";
import { damageTaken, shiftPool } from "../../src/rules/pools.ts";
import { lands, NO_OPPOSITION, sum, term } from "../../src/rules/roll.ts";
import { poolTerms } from "../../src/rules/ysystem/pool.ts";
import { afterSleep, canPay, isDizzy, spellCost } from "../../src/rules/ysystem/power.ts";
import { YSYSTEM } from "../../src/rules/ysystem/roll.ts";
import { ATTRIBUTES, defences, maxPower } from "../../src/rules/ysystem/values.ts";

const withZeros = (keys: readonly string[], given: any) => ({
  ...Object.fromEntries(keys.map((key) => [key, 0])),
  ...given,
});

const victim = (defence: number, strict: boolean) => ({ ...NO_OPPOSITION, defence, strict });

function attackBonus({ scores, attribute, delivery, points = 0 }: any) {
  return sum(attackTerms(withZeros(SCORES, scores), attribute, delivery, term("points", points)));
}

function d20Bar({ psychic, attribute }: any, { defence = null, scores }: any = {}) {
  const save = psychic ? psychicSave(withZeros(SCORES, scores), attribute) : null;
  return { ...NO_OPPOSITION, defence, save, halves: psychic === "half" };
}

/** Keys left out are off, empty or 0, but a missing `baseCost` is null and a missing `defence` means no victim. */
const RULES: Record<string, (given: any) => object> = {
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
  "d20.attack"(given) {
    const { face = 0, damage = 0, targets = [] } = given;
    const grade = D20.grade([face], attackBonus(given), {});
    const results = (targets as object[]).map((target) => D20.judge(grade, null, d20Bar(given, target)));
    const taken = results.map((result) => (lands(result) ? damageTaken(damage, result === "partial", 0) : 0));
    return { attackNumber: grade.total, results, damage: taken };
  },
  "d20.odds"(given) {
    return countOdds(D20, D20.spread(1, attackBonus(given), {}), null, [d20Bar(given, given.target)])
      .targets[0]!;
  },
  "d20.concentration"({ trained = false, face = 0, modifiers = [], difficulty = 0 }) {
    const grade = D20.grade([face], sum(modifiers.map((value: number) => term("modifier", value))), {});
    return { continues: canConcentrate(trained, 1) && lands(D20.judge(grade, difficulty, NO_OPPOSITION)) };
  },
};

const folder = process.env.MAGIA_CASES || join(import.meta.dirname, "cases");

for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
  describe(file, () => {
    for (const { rule, name, given = {}, expect: expected } of JSON.parse(
      readFileSync(join(folder, file), "utf8"),
    )) {
      test(name, () => {
        expect(Object.keys(RULES), "the known rules").toContain(rule);
        expect(Object.keys(expected ?? {}), "what the case expects").not.toEqual([]);
        expect(RULES[rule]!(given)).toMatchObject(expected);
      });
    }
  });
}
