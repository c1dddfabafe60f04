// Holds the shipped d20 spells to docs/writing-d20-spells.md.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { AREA_ORIGINS, AREA_SHAPES, type AreaShape } from "../../src/rules/areas.ts";
import type { Change } from "../../src/rules/changes.ts";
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
import { D20 } from "../../src/rules/d20/roll.ts";
import { SPECIALISATIONS } from "../../src/rules/d20/specialisations.ts";
import { CATEGORIES, DELIVERIES, modifier, PSYCHIC } from "../../src/rules/d20/values.ts";
import { spanSeconds } from "../../src/rules/time.ts";

const root = new URL("../../", import.meta.url);
const read = (path: string) => readFileSync(new URL(path, root), "utf8");

function load(kind: string) {
  const files = readdirSync(new URL(`packs/${kind}/d20`, root));
  return Object.fromEntries(
    files.map((file) => [file.replace(".yaml", ""), parse(read(`packs/${kind}/d20/${file}`))]),
  );
}

const gear = load("gear");
const actors = load("actors");
const spells = Object.entries(load("spells")).map(([key, { system, summons = [], text }]) => ({
  ...{
    category: "attack",
    delivery: "ranged",
    attribute: "int",
    rounds: 1,
    damage: "",
    healing: "",
    changes: [],
  },
  ...system,
  area: system.area && { size: 3, origin: "target", ...system.area },
  seconds: system.duration ? (spanSeconds(system.duration, D20.roundSeconds) ?? Infinity) : 0,
  key,
  summons,
  text,
}));
type Spell = (typeof spells)[number];
type Summon = { actor?: string; item?: string; count?: number };

/** The rows of the tables under one of the page's headings, without their header. */
function rowsUnder(heading: string) {
  const section = read("docs/writing-d20-spells.md")
    .split(/^## /m)
    .find((each) => each.startsWith(heading))!;
  const lines = section.split("\n").filter((line) => line.startsWith("|"));
  return lines.slice(2).map((line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

const BUDGETS = Object.fromEntries(rowsUnder("Budget").map(([casting, points]) => [casting, Number(points)]));
const STOPPING = ["sleep", "stun", "paralysis"];
const STATUS_POINTS = {
  ...{ sleep: 9, stun: 9, paralysis: 9, blind: 6, invisible: 4, restrain: 4 },
  ...{ bless: 2, curse: 2, frozen: 2, poison: 2, burning: 1, deaf: 1 },
};
const COMBAT_KINDS = ["defence", "attack", "absorb"];
const SMALL_AREA: Record<AreaShape, number> = { circle: 3, cone: 6, line: 12 };
const LANGUAGES = ["en", "es", "sk"];

const total = (numbers: number[]) => numbers.reduce((sum, each) => sum + each, 0);
const casting = ({ quick, rounds }: Spell) => (quick ? "Quick" : `${rounds} round${rounds > 1 ? "s" : ""}`);
const has = (spell: Spell, kind: string) => spell.changes.some((change: Change) => change.kind === kind);
const summonedTypes = (spell: Spell): string[] =>
  spell.summons.map(({ actor, item }: Summon) => (actor ? actors[actor] : gear[item!]).type);

/** NaN for anything but a sum, so that such a spell fails every comparison. */
function average(formula: string) {
  return total(
    plain(formula)
      .split("+")
      .map((term) => {
        const [count, faces] = term.split("d").map(Number);
        if (term.startsWith("@")) return 3;
        return faces ? (count * (faces + 1)) / 2 : Number(term);
      }),
  );
}

function overTime(spell: Spell, kind: string) {
  const changes: Change[] = spell.changes.filter((change: Change) => change.kind === kind);
  return total(changes.map(({ value }) => (average(value) * spell.seconds) / D20.roundSeconds));
}

function changePoints(spell: Spell, change: Change) {
  const { kind, value } = change;
  if (changeForm(kind) === "turn") return {};
  if (kind === "status") return { lasting: STATUS_POINTS[value] ?? 3 };
  const isDrawback = pieceHarms(change) !== (spell.category === "attack" && isOnTarget(change));
  const { once = 0, lasting = 0 } = PIECES[kind]?.(change, (formula: string) =>
    average(plain(formula, 0, average(spell.damage))),
  ) ?? { lasting: Math.abs(Number(value)) * (COMBAT_KINDS.includes(kind) ? 1 : 0.5) };
  const factor = isDrawback ? -0.5 : 1;
  return { once: once * factor, lasting: lasting * factor };
}

const weaponDamage = (key: string) => average(gear[key].system?.damage ?? "1d6");
const armourDefence = (key: string): number => gear[key].system?.defence ?? 1;

function summonPoints({ actor, item = "" }: Summon) {
  if (actor) {
    const { system, items } = actors[actor];
    const best = Math.max(...items.map((each: Summon) => weaponDamage(each.item!)));
    return system.health.max / 4 + best + modifier(system.attributes.str ?? 10);
  }
  if (gear[item].type === "d20Weapon") return weaponDamage(item) / 2;
  return gear[item].type === "d20Armour" ? armourDefence(item) : 2;
}

/** Beyond the page's largest area, or three targets, there is no price. */
function spread({ area, maxTargets }: Spell) {
  if (!area) return [1, 1.5, 2][maxTargets - 1] ?? Infinity;
  return [1.5, 2][Math.ceil(area.size / SMALL_AREA[area.shape as AreaShape]) - 1] ?? Infinity;
}

function points(spell: Spell) {
  const does = addUp(spell, {
    own: {
      once: total([
        average(spell.damage) + average(spell.healing),
        spell.disrupts ? (spell.category === "attack" ? 5 : 8) : 0,
        spell.dispels ? 8 : 0,
      ]),
      perTurn: 0.75 * (overTime(spell, "damagePerTurn") + overTime(spell, "healingPerTurn")),
      lasting: total(spell.summons.map((summon: Summon) => summonPoints(summon) * (summon.count ?? 1))),
    },
    worth: (change: Change) => changePoints(spell, change),
    duration: 1 + [6, 18, 60, 3600].filter((seconds) => spell.seconds > seconds).length,
    reach: spread(spell),
  });
  const factors = [
    [spell.delivery === "touch", 0.8],
    [spell.range > 30, 1.2],
    [spell.ignoresArmour, 1.25],
    [spell.psychic === "negates", 0.8],
    [spell.psychic === "half", 0.9],
    [spell.difficulty >= 15, 0.8],
  ];
  const product = factors.reduce((sum, [fits, factor]) => (fits ? sum * factor : sum), does);
  return Number(product.toFixed(2));
}

/** What a spell does, leaving out all that a renamed twin would change: school, attribute, reach and amounts. */
function mechanics(spell: Spell) {
  const form = (formula: string) => formula && (formula.includes("@") ? "scaled" : "flat");
  const changes = spell.changes.map(({ kind, value }: Change) =>
    kind === "status" ? value : kind + /^-?/.exec(value),
  );
  return JSON.stringify([
    [spell.category, spell.delivery, casting(spell), spell.area?.shape, spell.maxTargets, spell.psychic],
    [form(spell.damage), form(spell.healing), spell.disrupts, spell.dispels, changes.sort(), spell.summons],
    mechanicsOf(spell),
  ]);
}

/** The keys of the spells that a rule is about and that break it. A rule about no spell is a mistake. */
function breaking(applies: (spell: Spell) => unknown, holds: (spell: Spell) => unknown) {
  const subject = spells.filter(applies);
  expect(subject).not.toEqual([]);
  return subject.filter((spell) => !holds(spell)).map(({ key }) => key);
}
const all = () => true;

describe("the budget", () => {
  test.each([...spells, ...spells.flatMap(variantsOf)].map((spell) => [spell.key, spell]))(
    "%s spends 75 to 100 per cent of it",
    (_key, spell) => {
      expect(points(spell)).toBeLessThanOrEqual(BUDGETS[casting(spell)]);
      expect(points(spell)).toBeGreaterThanOrEqual(0.75 * BUDGETS[casting(spell)]);
    },
  );

  test.each(spells.filter(({ scaling }) => scaling))("$key keeps within it with all its steps", (spell) => {
    const { raised, cost } = fullyRaised(spell);
    const seconds = raised.duration ? spanSeconds(raised.duration, D20.roundSeconds) : 0;
    expect(points({ ...raised, seconds })).toBeLessThanOrEqual(
      BUDGETS[casting({ rounds: spell.rounds + cost })],
    );
    expect(average(raised.damage)).toBeLessThanOrEqual(30);
  });

  test.each(rowsUnder("Examples"))("the page works out %s rightly", (name, rounds, _working, stated) => {
    const spell = spells.find(({ text }) => text.en.name === name);
    expect([casting(spell), points(spell)]).toEqual([rounds, Number(stated)]);
  });
});

describe("the limits", () => {
  test("no spell averages over 30 damage to one target", () => {
    expect(breaking(all, (s) => average(s.damage) + overTime(s, "damagePerTurn") <= 30)).toEqual([]);
  });

  test("a quick spell only gives a bonus, for one round", () => {
    const onlyBonus = (s: Spell) =>
      s.category === "defensive" &&
      !(s.damage || s.healing || s.disrupts || s.dispels) &&
      s.changes.every(({ kind }: Change) => changeForm(kind) === "modifier");
    expect(
      breaking(
        (s) => s.quick,
        (s) => onlyBonus(s) && s.rounds === 1 && s.seconds === D20.roundSeconds,
      ),
    ).toEqual([]);
  });

  test("a spell that stops its target is long and cannot be recast", () => {
    const stops = (s: Spell) =>
      s.changes.some(({ kind, value }: Change) => kind === "status" && STOPPING.includes(value));
    expect(breaking(stops, (s) => s.rounds >= 2 && s.noRecast)).toEqual([]);
  });

  test("healing helps once in a fight", () => {
    expect(
      breaking(
        (s) => s.healing,
        (s) => s.noRecast && s.seconds >= 600,
      ),
    ).toEqual([]);
  });

  test("combat bonuses and creatures last a minute at most, and no bonus is above +4", () => {
    const bonuses = (s: Spell): number[] =>
      [
        ...s.changes
          .filter(({ kind }: Change) => COMBAT_KINDS.includes(kind))
          .map(({ value }: Change) => Number(value)),
        ...s.summons.map(({ item }: Summon) =>
          item && gear[item].type === "d20Armour" ? armourDefence(item) : 0,
        ),
      ].filter((bonus) => bonus > 0);
    const limited = (s: Spell) => bonuses(s).length || summonedTypes(s).includes("d20Npc");
    expect(breaking(limited, (s) => s.seconds <= 60 && Math.max(...bonuses(s)) <= 4)).toEqual([]);
  });
});

describe("each spell", () => {
  test("has fields that agree with one another", () => {
    expect(breaking(all, (s) => (s.delivery === "area") === Boolean(s.area?.shape))).toEqual([]);
    expect(breaking(all, (s) => (s.category === "summoning") === s.summons.length > 0)).toEqual([]);
    expect(
      breaking(
        (s) => s.changes.some(({ kind }: Change) => changeForm(kind) !== "piece") || s.summons.length,
        (s) => s.seconds > 0,
      ),
    ).toEqual([]);
    expect(
      breaking(
        (s) => s.psychic,
        (s) => s.category === "attack" && s.ignoresArmour,
      ),
    ).toEqual([]);
  });

  test.each(LANGUAGES)(
    "has a name of its own, no digits, and a note if a save halves it, in %s",
    (language) => {
      expect(new Set(spells.map(({ text }) => text[language].name)).size).toBe(spells.length);
      expect(breaking(all, (s) => !/\d/.test(Object.values(s.text[language]).join()))).toEqual([]);
      expect(breaking(all, (s) => (s.psychic === "half") === Boolean(s.text[language].partial))).toEqual([]);
    },
  );

  test("is no twin of another", () => {
    const twins = (s: Spell) => spells.filter((other) => mechanics(other) === mechanics(s));
    expect(breaking(all, (s) => twins(s).length === 1)).toEqual([]);
  });
});

describe("the list", () => {
  const count = (fits: (spell: Spell) => unknown) => spells.filter(fits).length;
  const found = (pick: (spell: Spell) => unknown) => new Set(spells.flatMap(pick).filter(Boolean));
  const schools = Object.keys(SPECIALISATIONS).slice(0, 12);

  test("has at least 62 spells, and four in each school of magic", () => {
    expect(spells.length).toBeGreaterThanOrEqual(62);
    expect(found((s) => s.specialisation)).toEqual(new Set(schools));
    expect(schools.filter((school) => count((s) => s.specialisation === school) < 4)).toEqual([]);
  });

  test("covers every category, delivery, area, attribute and casting time", () => {
    expect(found((s) => s.category)).toEqual(new Set(CATEGORIES));
    expect(found((s) => s.category === "attack" && s.delivery)).toEqual(new Set(DELIVERIES));
    expect(found((s) => s.category === "defensive" && s.delivery)).toEqual(new Set(DELIVERIES));
    expect(found((s) => s.area?.shape)).toEqual(new Set(AREA_SHAPES));
    expect(found((s) => s.area?.origin)).toEqual(new Set(AREA_ORIGINS));
    expect(found((s) => s.attribute)).toEqual(new Set(["int", "wis", "cha"]));
    expect(found(casting)).toEqual(new Set(Object.keys(BUDGETS)));
  });

  test.each<[string, (spell: Spell) => unknown]>([
    ...PSYCHIC.map((kind): [string, (spell: Spell) => unknown] => [
      `psychic (${kind})`,
      (s) => s.psychic === kind,
    ]),
    ["long", (s) => s.rounds > 1],
    ["quick", (s) => s.quick],
    ["disrupting", (s) => s.disrupts],
    ["dispelling", (s) => s.dispels],
    ["healing", (s) => s.healing],
  ])("has at least three %s spells", (_name, fits) => {
    expect(count(fits)).toBeGreaterThanOrEqual(3);
  });

  test.each(Object.entries(MECHANICS))("shows %s", (_name, fits) => {
    expect(count(fits)).toBeGreaterThanOrEqual(1);
  });

  test("gives all damage a type", () => {
    expect(spells.filter((spell) => dealsDamage(spell) && !spell.damageType)).toEqual([]);
  });

  test("uses every kind of effect", () => {
    expect(found((s) => s.changes.map(({ kind }: Change) => kind))).toEqual(new Set(kindsOf("d20")));
  });

  test("has a ward for every modifier", () => {
    const wards = spells.filter((s) => s.category === "defensive");
    expect(
      kindsOf("d20").filter((kind) => changeForm(kind) === "modifier" && !wards.some((s) => has(s, kind))),
    ).toEqual([]);
  });

  test("summons creatures, several at once, weapons, armour and other things", () => {
    const summons: Summon[] = spells.flatMap((s) => s.summons);
    expect(found(summonedTypes)).toEqual(new Set(["d20Npc", "d20Weapon", "d20Armour", "gear"]));
    expect(summons.some(({ actor, count = 1 }) => actor && count > 1)).toBe(true);
    expect(summons).toEqual(expect.arrayContaining([{ actor: "wolf" }, { item: "ember-sword" }]));
  });
});
