import { expect, test } from "vitest";
import { damageTaken } from "../../src/rules/pools.ts";
import { encumbrance, helpersBonus, PROFESSION_BONUS, woundPenalty } from "../../src/rules/ysystem/pool.ts";
import { canPay, isDizzy, spellCost } from "../../src/rules/ysystem/power.ts";
import { SKILLS } from "../../src/rules/ysystem/skills.ts";
import { featsPerNight, maxHealth, maxStability } from "../../src/rules/ysystem/values.ts";
import { type WeaponKind, weaponDamage, WEAPONS } from "../../src/rules/ysystem/weapons.ts";
import { resistance, thresholdsCrossed } from "../../src/rules/ysystem/wounds.ts";

const HERO = { car: 1, des: 0, fue: 3, int: 4, per: 2 };

test("a spell costs the next tier up, 6 above 16, or what it states", () => {
  expect([1, 8, 9, 12, 13, 16, 17, 30].map((difficulty) => spellCost(difficulty, null, 0))).toEqual([
    2, 2, 4, 4, 6, 6, 6, 6,
  ]);
  expect(spellCost(16, 0, 1)).toBe(1);
});

test("the exact cost is the full cost, and even a free spell needs Power", () => {
  expect([canPay(6, 6, true), canPay(0, 0, true), canPay(0, 0, false)]).toEqual([true, false, false]);
});

test("only a caster is ever dizzy", () => {
  expect([isDizzy(0, 1), isDizzy(1, 1), isDizzy(0, 0)]).toEqual([true, false, false]);
});

test("Salud, Estabilidad, proezas and Resistencia follow their formulas", () => {
  expect([maxHealth(HERO, 6), maxHealth(HERO, 3), maxStability(10, 4), featsPerNight(HERO)]).toEqual([
    22, 19, 19, 6,
  ]);
  expect([resistance("physical", HERO), resistance("mental", HERO)]).toEqual([9, 11]);
});

test("wounds take 1D below 11, 2D below 7 and 3D below 4", () => {
  expect([11, 10, 7, 6, 4, 3, 1].map(woundPenalty)).toEqual([0, 1, 1, 2, 2, 3, 3]);
});

test.each([
  [20, 16, []],
  [16, 15, [16]],
  [15, 11, []],
  [11, 6, [11, 7]],
  [20, 1, [16, 11, 7, 4, 2]],
  [2, 1, [2]],
  [3, 12, []],
])("going from %d to %d drops below %j", (before, after, thresholds) => {
  expect(thresholdsCrossed(before, after)).toEqual(thresholds);
});

test("the profession gives +3 and each helper +2, up to +10", () => {
  expect([0, 1, 5, 6].map((helpers) => PROFESSION_BONUS + helpersBonus(helpers))).toEqual([3, 5, 13, 13]);
});

test("gear hinders by half the armour, rounded down, and all of the shield", () => {
  expect([encumbrance(1, 0), encumbrance(3, 0), encumbrance(4, 3)]).toEqual([0, 1, 5]);
});

test.each([
  ["unarmed", "fighting", 2, 2],
  ["oneHanded", "fighting", 6, 2],
  ["twoHanded", "fighting", 7, 2],
  ["missile", "marksmanship", 5, 2],
  ["shortFirearm", "marksmanship", 9, 3],
  ["longFirearm", "marksmanship", 13, 3],
  ["lethal", "marksmanship", 17, 3],
] as [WeaponKind, string, number, number][])(
  "%s rolls %s, does %d with FUE 3 and PER 2, and takes %d proezas",
  (kind, skill, damage, feats) => {
    expect({ ...WEAPONS[kind], damage: weaponDamage(kind, HERO) }).toMatchObject({ skill, damage, feats });
  },
);

test("a weakling's blow does not heal", () => {
  expect(weaponDamage("twoHanded", { ...HERO, fue: -3 })).toBe(0);
});

test("the 24 skills go by attribute and usual defence", () => {
  const groups: Record<string, string[]> = {};
  for (const [skill, rule] of Object.entries(SKILLS)) (groups[rule.join(" ").trim()] ??= []).push(skill);
  expect(groups).toEqual({
    "car composure": ["conversation", "intimidation", "seduction"],
    "car insight": ["deception"],
    "des agility": ["athletics", "driving", "fighting"],
    "des insight": ["concealment", "stealth"],
    "fue agility": ["might"],
    int: ["firstAid", "culture", "language1", "language2", "research", "mechanics", "memory"],
    "per agility": ["observation", "hearing", "marksmanship"],
    "per composure": ["psychology"],
    per: ["surroundings", "tracking", "survival"],
  });
});

test("armour comes off what a save leaves, and never turns a wound into healing", () => {
  expect([damageTaken(9, false, 2), damageTaken(9, true, 2), damageTaken(2, false, 5)]).toEqual([7, 2, 0]);
});
