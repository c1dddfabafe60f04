import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { AREA_ORIGINS, AREA_SHAPES } from "../../src/rules/areas.ts";
import {
  addUp,
  dealsDamage,
  fullyRaised,
  isOnTarget,
  MECHANICS,
  mechanicsOf,
  pieceHarms,
  PIECES,
  plain,
  variantsOf,
} from "./pieces.ts";
import { changeForm, kindsOf } from "./kinds.ts";
import { spanSeconds } from "../../src/rules/time.ts";
import { spellCost, TIERS } from "../../src/rules/ysystem/power.ts";
import { ATTRIBUTES, DEFENCES, maxHealth, STARTING_PICKS } from "../../src/rules/ysystem/values.ts";
import { weaponDamage, WEAPONS } from "../../src/rules/ysystem/weapons.ts";

function load(folder) {
  const root = new URL(`../../packs/${folder}/`, import.meta.url);
  return readdirSync(root).map((file) => ({
    key: file.replace(/\.yaml$/, ""),
    ...parse(readFileSync(new URL(file, root), "utf8")),
  }));
}

const gear = [...load("gear/ysystem"), ...load("gear/common")];
const actors = load("actors/ysystem");
const spells = load("spells/ysystem").map(({ system, ...rest }) => ({
  changes: [],
  summons: [],
  extraCost: 0,
  ...system,
  ...rest,
}));
const byKey = (list, key) => list.find((each) => each.key === key);
const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

// From here to the tests: the tables of docs/writing-ysystem-spells.md.
const TURN = 5;
const TYPICAL = Object.fromEntries(ATTRIBUTES.map((key) => [key, 4]));
const BUDGETS = { 8: 8, 12: 14, 16: 20 };
const DISABLING = ["sleep", "stun", "paralysis"];
const STATUS_POINTS = {
  ...{ sleep: 7, stun: 7, paralysis: 7, blind: 5, invisible: 5, fear: 4, restrain: 4 },
  ...{ bless: 2, curse: 2, poison: 2, prone: 2, burning: 1, deaf: 1 },
};
const WELCOME = ["bless", "fly", "invisible"];
const HARMS = ["damagePerTurn", "powerLoss", "stabilityLoss"];

const seconds = (span) => (span ? (spanSeconds(span, TURN) ?? Infinity) : 0);
const cost = (spell) => spellCost(spell.difficulty, spell.baseCost ?? null, spell.extraCost);
const isLong = (spell) => seconds(spell.castingTime) > TURN;
const budget = (spell) =>
  BUDGETS[spell.difficulty] + 2 * (spell.extraCost + (spell.upkeep?.cost ?? 0)) + (isLong(spell) ? 4 : 0);
const isUtility = (spell) =>
  !spell.damage && !spell.healing && !spell.changes.length && !spell.summons.length;
const changesOf = (spell, ...forms) => spell.changes.filter(({ kind }) => forms.includes(changeForm(kind)));
const valuesOf = (spell, kind) =>
  spell.changes.filter((each) => each.kind === kind).map(({ value }) => value);

/** A sum of dice, numbers and attributes; the average unless `die` says otherwise. */
function amount(formula = "0", die = (faces) => (faces + 1) / 2) {
  const terms = plain(formula)
    .split("+")
    .map((term) => {
      const dice = /^(\d+)d(\d+)$/.exec(term);
      return dice ? Number(dice[1]) * die(Number(dice[2])) : (TYPICAL[term.slice(1)] ?? Number(term));
    });
  return total(terms);
}

function harms({ kind, value }) {
  return kind === "status" ? !WELCOME.includes(value) : HARMS.includes(kind) || pieceHarms({ kind, value });
}

function changePoints({ kind, value }, turns) {
  if (kind === "status") return STATUS_POINTS[value] ?? 3;
  if (changeForm(kind) === "turn") return amount(value) * turns;
  if (changeForm(kind) === "pool") return amount(value) * (kind.startsWith("power") ? 2 : 1);
  return Math.abs(Number(value)) * (kind === "dice" ? 4 : DEFENCES.includes(kind) ? 1 : 2);
}

const strike = ({ system }, attributes) => weaponDamage(system.kind, attributes) + (system.damageBonus ?? 0);

function itemPoints(item) {
  if (item.type === "ysystemWeapon") return strike(item, TYPICAL) / 2;
  return item.type === "ysystemArmour" ? item.system.level * (item.system.kind === "shield" ? 1 : 2) : 1;
}

function creaturePoints({ system: { attributes, health }, items }) {
  const weapons = items.map(({ item }) => byKey(gear, item)).filter((each) => each?.type === "ysystemWeapon");
  const best = Math.max(0, ...weapons.map((weapon) => strike(weapon, attributes)));
  return ((health?.max ?? maxHealth(attributes, health?.die ?? 6)) + best) / 4;
}

function reach({ area, maxTargets = Infinity }) {
  if (maxTargets === 1) return 1;
  return maxTargets <= 3 || (area && area.size <= (area.shape === "circle" ? 3 : 10)) ? 1.5 : 2;
}

function worth(spell, change) {
  const sign = harms(change) === (Boolean(spell.against) && isOnTarget(change)) ? 1 : -1;
  const part = { turn: "perTurn", pool: "once" }[changeForm(change.kind)] ?? "lasting";
  const parts = PIECES[change.kind]?.(change, (formula) =>
    amount(plain(formula, 0, amount(spell.damage))),
  ) ?? { [part]: changePoints(change, seconds(spell.duration) / TURN) };
  return Object.fromEntries(Object.entries(parts).map(([name, points]) => [name, sign * Number(points)]));
}

function points(spell) {
  const time = seconds(spell.duration);
  const duration = time <= TURN ? 1 : time <= 3 * TURN ? 1.5 : time <= 60 ? 2 : time <= 3600 ? 3 : 4;
  const summoned = ({ actor, item, count = 1 }) =>
    count * (actor ? creaturePoints(byKey(actors, actor)) : itemPoints(byKey(gear, item)));
  const direct = amount(spell.damage) + amount(spell.healing) + (spell.ignoresArmour ? 2 : 0);
  const own = { once: direct, lasting: total(spell.summons.map(summoned)) };
  const parts = { own, worth: (change) => worth(spell, change), duration, reach: reach(spell) };
  return addUp(spell, parts) + (spell.reaction ? 2 : 0);
}

/** What a spell does, without its amounts: one that differs only in those is a twin. */
function mechanics(spell) {
  const changes = spell.changes.map((each) =>
    each.kind === "status" ? each.value : each.kind + harms(each),
  );
  return JSON.stringify([
    [spell.damage, spell.healing, spell.ignoresArmour, spell.expiry].map(Boolean),
    [spell.area?.shape, spell.maxTargets === 1, changes.sort()],
    spell.summons.map(({ actor, item }) => actor ?? item),
    mechanicsOf(spell),
    isUtility(spell) && [spell.attribute, spell.difficulty],
  ]);
}

describe("the guideline", () => {
  test("prices the manual's example as the manual does", () => {
    const hail = byKey(spells, "harvest-hail");
    expect([points(hail), budget(hail)]).toEqual([22, 22]);
  });

  test("subtracts a drawback and prices a creature", () => {
    expect(points(byKey(spells, "ploughmans-cordial"))).toBe((3 * 2 - 2) * 3);
    expect(points(byKey(spells, "call-the-barrow-hound"))).toBe(((19 + 6) / 4) * 2);
  });

  test.each(spells.filter(({ scaling }) => scaling))(
    "$key keeps to its budget with all its steps",
    (spell) => {
      const { raised, cost } = fullyRaised(spell);
      expect(points(raised)).toBeLessThanOrEqual(budget(spell) + 2 * cost);
      expect(amount(raised.damage)).toBeLessThanOrEqual(weaponDamage("lethal", TYPICAL));
    },
  );

  const forms = [...spells, ...spells.flatMap(variantsOf)];

  test.each(forms.filter((spell) => !isUtility(spell)))("$key spends half to all of its budget", (spell) => {
    expect(points(spell)).toBeLessThanOrEqual(budget(spell));
    expect(points(spell)).toBeGreaterThanOrEqual(budget(spell) / 2);
  });

  test.each(forms)("$key keeps the limits", (spell) => {
    const time = seconds(spell.duration);
    const onTargets = spell.changes.filter(isOnTarget);
    const onlyHarms = onTargets.length > 0 && onTargets.every(harms) && !spell.healing;
    expect(DEFENCES.includes(spell.against), "a defence").toBe(Boolean(spell.damage) || onlyHarms);
    expect(spell.area ?? spell.maxTargets, "an area or a limit on targets").toBeDefined();

    for (const gain of valuesOf(spell, "powerGain")) {
      const best = amount(gain, (faces) => faces) * (spell.maxTargets ?? Infinity);
      expect(best, "Power given back").toBeLessThanOrEqual(cost(spell));
    }
    const overTime = valuesOf(spell, "damagePerTurn").map((value) => (amount(value) * time) / TURN);
    expect(amount(spell.damage) + total(overTime), "damage").toBeLessThanOrEqual(
      weaponDamage("lethal", TYPICAL),
    );

    if (valuesOf(spell, "status").some((status) => DISABLING.includes(status))) {
      expect([spell.difficulty >= 12, time <= 60, spell.noRecast]).toEqual([true, true, true]);
    }
    const lasts =
      changesOf(spell, "modifier", "status", "turn", "lasting piece").length + spell.summons.length > 0;
    expect(time > 0, "a duration").toBe(lasts || isUtility(spell) || Boolean(spell.area?.stays));
    if (changesOf(spell, "turn").length > 0) expect(spell.duration.unit).toBe("rounds");
    if (spell.expiry) expect(isLong(spell), "brewing takes time").toBe(true);
  });
});

describe("the spell list", () => {
  const count = (wanted) => spells.filter(wanted).length;
  const found = (pick) => new Set(spells.flatMap(pick).filter(Boolean));

  test("has enough spells, and only a handful that the table must play alone", () => {
    expect(spells.length).toBeGreaterThanOrEqual(62);
    expect(count(isUtility)).toBeLessThanOrEqual(6);
  });

  test.each(["fantasy", "potions", "scifi", "horror", "supers"])("has %s at every difficulty", (name) => {
    expect(count(({ folder }) => folder === name)).toBeGreaterThanOrEqual(8);
    expect(found(({ folder, difficulty }) => folder === name && difficulty)).toEqual(new Set(TIERS));
  });

  test("gives an expiry to its potions and ointments, and to nothing else", () => {
    expect(found(({ key, expiry }) => expiry && key)).toEqual(
      found(({ key, folder }) => folder === "potions" && key),
    );
  });

  test.each(Object.entries(MECHANICS))("shows %s", (_name, fits) => {
    expect(count(fits)).toBeGreaterThanOrEqual(1);
  });

  test("gives all damage a type", () => {
    expect(spells.filter((spell) => dealsDamage(spell) && !spell.damageType)).toEqual([]);
  });

  test("uses every attribute, defence, area and kind of effect", () => {
    expect(found(({ attribute }) => attribute)).toEqual(new Set(ATTRIBUTES));
    expect(found(({ against }) => against)).toEqual(new Set(DEFENCES));
    expect(found(({ area }) => area?.shape)).toEqual(new Set(AREA_SHAPES));
    expect(found(({ area }) => area?.origin)).toEqual(new Set(AREA_ORIGINS));
    expect(found(({ changes }) => changes.map(({ kind }) => kind))).toEqual(new Set(kindsOf("ysystem")));
  });

  test.each(
    Object.entries({
      "are psionic": (spell) => spell.text.en.kind.startsWith("Psionics"),
      "need preparation": (spell) => spell.text.en.preparation,
      "take long and brew nothing": (spell) => isLong(spell) && !spell.expiry,
      "have several targets at most": (spell) => spell.maxTargets > 1,
      "ignore armour": (spell) => spell.ignoresArmour,
      "cannot be recast": (spell) => spell.noRecast,
      "cannot be learned": (spell) => spell.learnable === false,
      "summon creatures": (spell) => spell.summons.some(({ actor }) => actor),
      "summon items": (spell) => spell.summons.some(({ item }) => item),
    }),
  )("has some that %s", (_, wanted) => {
    expect(count(wanted)).toBeGreaterThanOrEqual(3);
  });

  test.each([
    ["mechanics", mechanics],
    ["icon", (spell) => spell.icon],
    ...["en", "es", "sk"].map((language) => [`name in ${language}`, (spell) => spell.text[language].name]),
  ])("has no two spells with the same %s", (_, trait) => {
    const twins = spells.filter((spell) => count((other) => trait(other) === trait(spell)) > 1);
    expect(twins.map(({ key }) => key)).toEqual([]);
  });
});

describe("gear and actors", () => {
  test("there is a weapon of each kind, armour of each level and a shield", () => {
    const standard = gear.filter(({ folder }) => folder === "weapons" || folder === "armour");
    expect(new Set(standard.map(({ system }) => system.kind))).toEqual(
      new Set([...Object.keys(WEAPONS), "armour", "shield"]),
    );
    const armours = standard.filter(({ system }) => system.kind === "armour");
    expect(armours.map(({ system }) => system.level).sort()).toEqual([1, 2, 3, 4, 5]);
  });

  test.each(actors.filter(({ type }) => type === "ysystemCharacter"))(
    "$key has a new PJ's picks",
    ({ system }) => {
      const withDice = (dice) => Object.values(system.skills).filter((each) => each === dice).length;
      const attributes = Object.values(system.attributes).sort();
      expect({ attributes, threeDice: withDice(3), twoDice: withDice(2) }).toEqual(STARTING_PICKS);
    },
  );

  test.each(actors.filter(({ items }) => items.some(({ spell }) => spell)))("$key can cast", ({ system }) => {
    expect(system.casting.dice).toBeGreaterThanOrEqual(2);
  });
});
