// Every spell of the built packs is cast, checked against its own fields, undone, and timed.
import type { Page } from "@playwright/test";
import { d20Spell, type Figure } from "../../support/figures.ts";
import { play, stage } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

const HALF_FULL = { value: 400, max: 800 };
const SECONDS: Record<string, number> = { second: 1, minute: 60, hour: 3600, day: 86_400 };
const POOLS = {
  health: ["healing", "damage"],
  power: ["powerGain", "powerLoss"],
  stability: ["stabilityGain", "stabilityLoss"],
};
const each = (keys: string, value: number) => Object.fromEntries(keys.split(" ").map((key) => [key, value]));

const RULE_SETS = {
  ysystem: {
    round: 5,
    /** What `@name` stands for. */
    modifier: 3,
    system: {
      attributes: each("car des fue int per", 3),
      casting: { dice: 3 },
      power: HALF_FULL,
      stability: HALF_FULL,
    },
    items: [],
  },
  d20: {
    round: 6,
    modifier: 2,
    system: { attributes: each("str dex con int wis cha", 14), concentration: { points: 1 } },
    items: [
      d20Spell("Chant", { rounds: 100 }),
      d20Spell("Charm", { category: "defensive", duration: { unit: "manual" } }),
    ],
  },
};

/** Puts the steps of a trial in the page, where they run without a round trip each. Every die shows its top face. */
function equip({ game, api, actor, token, item, cast, CONFIG, foundry }: any, round: number) {
  const [caster, victim] = [actor("Caster"), actor("Victim")];
  const throwing = (uniform: number) => (CONFIG.Dice.randomUniform = () => uniform);
  const until = async (test: () => unknown) => {
    for (let tries = 0; !test(); tries++) {
      if (tries > 1000) throw new Error(`Never came true: ${test}`);
      await new Promise((done) => setTimeout(done, 10));
    }
  };
  const names = (documents: any) => documents.map(({ name }: any) => name).sort();
  const spellsOn = (being: any) => being.effects.filter(({ flags }: any) => flags.magia?.lasting);
  const stateOf = (being: any) => {
    const { system, items, statuses } = being;
    const pools = Object.entries(system.pools).map(([name, { value }]: any) => [name, value]);
    return {
      pools: Object.fromEntries(pools),
      numbers: { ...system.bonuses, ...system.attributes },
      // These two only put an icon on the token.
      statuses: [...statuses].filter((status) => !["casting", "magiaSpell"].includes(status)).sort(),
      effects: names(spellsOn(being)),
      items: names(items),
      casting: system.activeCasting?.name ?? null,
      checks: system.checks.map(({ cause }: any) => cause),
    };
  };
  const world = () => ({
    caster: stateOf(caster),
    victim: stateOf(victim),
    tokens: names(game.scenes.active.tokens),
  });

  /** Casts a spell to its end, with something on the victim to break, and uses its dose if it makes one. */
  async function perform(spell: any) {
    const { system } = spell;
    const cards = [];
    const start = world();
    if (system.castingRounds > 1) {
      cards.push(await api.cast(spell, { dialog: false }));
      await game.time.advance((system.castingRounds - 1) * round);
      await until(() => caster.system.ongoing.round === system.castingRounds);
    }
    throwing(0.999);
    if (system.dispels) cards.push(await cast("Victim", "Charm"));
    if (system.disrupts) cards.push(await cast("Victim", "Chant"));
    throwing(0.001);
    const before = world();
    cards.push(await api.cast(spell, { targets: [token("Victim")], dialog: false }));
    const dose = caster.items.find(({ type }: any) => type === "ysystemDose");
    const keeps = dose && dose.system.expiresAt && dose.system.expiresAt - game.time.worldTime;
    if (dose) cards.push(await api.use(dose, { dialog: false }));
    return { cards, start, before, brewed: Boolean(dose), keeps };
  }

  async function statedDuration(source: any) {
    const sheet = await source.sheet.render({ force: true });
    const label = game.i18n.localize("MAGIA.Sheet.Spell.duration");
    const term = [...sheet.element.querySelectorAll("dt")].find((dt: any) => dt.textContent === label);
    const text = term.nextElementSibling.textContent;
    await sheet.close({ animate: false });
    return text;
  }

  async function trial(uuid: string) {
    const source = await foundry.utils.fromUuid(uuid);
    const [spell] = await caster.createEmbeddedDocuments("Item", [source.toObject()]);
    const { cards, ...seen } = await perform(spell);
    const [after, states] = [world(), cards.map((card) => card?.system.outcome.state ?? "refused")];
    for (const card of cards.reverse()) if (card) await api.undo(card);
    const facts = { fields: source.toObject().system, stated: await statedDuration(source) };
    return { ...seen, ...facts, after, states, undone: world() };
  }

  /** Casts it again, gives the seconds left just before the stated time, and waits for it to end on time. */
  async function outlasts([name, seconds]: [string, number]) {
    await perform(item("Caster", name));
    const running = () => [caster, victim].flatMap(spellsOn).filter((effect) => effect.name === name);
    await game.time.advance(seconds - 1);
    const left = running().map(({ flags }) => flags.magia.lasting.timer.endsAt - game.time.worldTime);
    await game.time.advance(1);
    await until(() => running().length === 0 && game.scenes.active.tokens.size === 2);
    return [...new Set(left)];
  }

  async function reset(name: string) {
    await item("Caster", name).delete();
    for (const being of [caster, victim]) {
      const pools = ["health", "power", "stability"].filter((pool) => being.system[pool]);
      const system = Object.fromEntries(pools.map((pool) => [pool, { value: 400 }]));
      await being.update({ system: { ...system, ongoing: null, checks: [] } });
      for (const effect of spellsOn(being)) await effect.delete();
    }
    if (game.messages.size > 0) await game.messages.documentClass.deleteDocuments([...game.messages.keys()]);
  }

  token("Victim").object.setTarget(true);
  Object.assign(globalThis, { steps: { trial, outlasts, reset } });
}

const step = (page: Page, name: string, argument: unknown) =>
  page.evaluate(([name, argument]) => (globalThis as any).steps[name](argument), [name, argument] as const);

/** A sum of dice, numbers and attributes, with every die at its top face. */
function highest(formula: string, modifier: number): number {
  const terms =
    formula
      .replace(/\s/g, "")
      .replace(/@\w+/g, String(modifier))
      .match(/[+-]?[^+-]+/g) ?? [];
  return terms.reduce(
    (sum, term) => sum + term.split(/[d*]/).reduce((product, n) => product * Number(n), 1),
    0,
  );
}

/** "3 rounds" or "1 hour" in seconds; null for any other words. */
function secondsIn(text: string, round: number): number | null {
  const [, value, unit = ""] = /^(\d+) (round|turn|second|minute|hour|day)s?$/.exec(text) ?? [];
  return value ? Number(value) * (SECONDS[unit] ?? round) : null;
}

/** The world as a spell's fields say that it should be afterwards. */
function expected(name: string, { fields, before }: any, modifier: number) {
  const { caster, victim, tokens } = structuredClone(before);
  const amount = (kind: string) =>
    highest(
      fields[kind] ?? fields.changes.find((change: any) => change.kind === kind)?.value ?? "",
      modifier,
    );
  for (const [pool, [gain = "", loss = ""]] of Object.entries(POOLS)) {
    if (pool in victim.pools) victim.pools[pool] += amount(gain) - amount(loss);
  }
  for (const { kind, value } of fields.changes) {
    if (kind === "status") victim.statuses.push(value);
    else if (!/PerTurn|Loss|Gain/.test(kind)) victim.numbers[kind] += Number(value);
  }
  const isCreature = ({ uuid }: any) => uuid.includes(".Actor.");
  for (const summon of fields.summons) {
    (isCreature(summon) ? tokens : victim.items).push(...Array(summon.count).fill(summon.name));
  }
  const calls = fields.summons.some(isCreature);
  const onlyCalls = calls && fields.summons.every(isCreature) && fields.changes.length === 0;
  victim.effects = fields.duration.unit === "instant" || onlyCalls ? [] : [name];
  if (fields.disrupts) victim.checks = [...(fields.damage ? ["wound"] : []), "spell"];
  const { difficulty, baseCost, extraCost } = fields;
  const cost = (baseCost ?? (difficulty <= 8 ? 2 : difficulty <= 12 ? 4 : 6)) + extraCost;
  // Three sixes are a critical, which earns a proeza.
  if (caster.pools.power) Object.assign(caster.pools, { power: 400 - cost, feats: caster.pools.feats + 1 });
  for (const list of [tokens, victim.items, victim.statuses]) list.sort();
  return { caster: { ...caster, casting: null, effects: calls ? [name] : [] }, victim, tokens };
}

for (const [ruleSet, { round, modifier, system, items }] of Object.entries(RULE_SETS)) {
  test(`scene 13: every shipped ${ruleSet} spell does what it says, can be undone, and lasts as its sheet states`, async ({
    table,
  }) => {
    test.setTimeout(360_000);
    const gm = await table.join("gm");
    const figure = (name: string, x: number): Figure => ({
      name,
      type: `${ruleSet}Character`,
      system: { ...system, health: HALF_FULL },
      items,
      tokens: [{ x, y: 2 }],
    });
    await stage(gm, figure("Caster", 2), figure("Victim", 12));
    await play(gm, equip, round);
    const index = await play(gm, async ({ game }) => [
      ...(await game.packs.get("magia.spells-en").getIndex()),
    ]);
    const spells = index.filter(({ type }: any) => type === `${ruleSet}Spell`);
    expect(spells.length).toBeGreaterThan(50);

    for (const { name, uuid } of spells) {
      const seen = await step(gm, "trial", uuid);
      const { potion, expiry, duration } = seen.fields;
      expect.soft(new Set(seen.states), `${name}: its cards`).toEqual(new Set(["applied"]));
      expect.soft(seen.after, `${name}: its effect`).toEqual(expected(name, seen, modifier));
      expect.soft(seen.undone, `${name}: its undo`).toEqual(seen.start);
      const keeps = expiry && secondsIn(`${expiry.value} ${expiry.unit}`, round);
      expect.soft(seen.brewed, `${name}: its dose`).toBe(Boolean(potion || keeps || expiry?.text));
      if (keeps) expect.soft(seen.keeps, `${name}: its expiry`).toBe(keeps);

      const seconds = secondsIn(seen.stated, round);
      const isTimed = !["instant", "manual"].includes(duration.unit);
      expect.soft(seconds !== null, `${name}: "${seen.stated}" is a length of time`).toBe(isTimed);
      if (seconds)
        expect.soft(await step(gm, "outlasts", [name, seconds]), `${name}: its length`).toEqual([1]);
      await step(gm, "reset", name);
    }
  });
}
