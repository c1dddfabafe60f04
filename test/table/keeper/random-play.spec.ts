import fc from "fast-check";
import { mage, ogre, ysystemSpell } from "../support/figures.ts";
import { play, stage } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

const lasting = (rounds: number, ...changes: object[]) => ({
  duration: { value: rounds, unit: "rounds" },
  changes,
});
const SPELLS = [
  ysystemSpell("Bolt", { against: "agility", damage: "2d6" }),
  ysystemSpell("Blast", { difficulty: 12, against: "insight", damage: "3d6", extraCost: 3 }),
  ysystemSpell("Mend", { healing: "1d6+2" }),
  ysystemSpell("Drain", {
    against: "agility",
    changes: [
      { kind: "powerLoss", value: "1d6" },
      { kind: "stabilityLoss", value: "3" },
    ],
  }),
  ysystemSpell("Ward", lasting(3, { kind: "armour", value: "2" }, { kind: "des", value: "1" })),
  ysystemSpell("Burn", { against: "agility", ...lasting(2, { kind: "damagePerTurn", value: "1d3" }) }),
  ysystemSpell("Salve", { healing: "4", expiry: { value: 1, unit: "days" } }),
];
const CASTERS = ["Mage", "Rival"];
const EVERYONE = [...CASTERS, "Imp"];

const pick = fc.nat(99);
const casting = fc.record({
  do: fc.constant("cast"),
  caster: fc.constantFrom(...CASTERS),
  spell: fc.constantFrom(...SPELLS.map(({ name }) => name)),
  targets: fc.subarray(EVERYONE),
});
const steps = fc.oneof(
  { arbitrary: casting, weight: 6 },
  { arbitrary: fc.record({ do: fc.constant("reroll") }), weight: 3 },
  { arbitrary: fc.record({ do: fc.constant("again"), pick }), weight: 2 },
  fc.record({
    do: fc.constant("sleep"),
    caster: fc.constantFrom(...CASTERS),
    hours: fc.integer({ min: 1, max: 9 }),
  }),
  fc.record({ do: fc.constant("time"), seconds: fc.integer({ min: 1, max: 12 }) }),
  fc.record({ do: fc.constant("undo"), pick }),
);

/** Plays the steps, undoes every card in reverse, and reports each state on the way. It runs in the page. */
async function run({ game, api, actor, cast, CONFIG }: any, { steps, seed, everyone, anyOrder }: any) {
  CONFIG.Dice.randomUniform = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const until = async (test: () => unknown) => {
    while (!test()) await new Promise((done) => setTimeout(done));
  };
  const state = () =>
    everyone.map((name: string) => {
      const { system, effects, items } = actor(name);
      const ids = (list: any) => list.map(({ id }: any) => id).sort();
      const { pools, defences, marks, checks } = system;
      return structuredClone({
        pools,
        defences,
        marks: marks.toSorted(),
        checks: ids(checks),
        effects: ids(effects),
        items: ids(items),
      });
    });
  const standing = () => game.messages.filter(({ system }: any) => system.outcome.state === "applied");
  const counts: Record<string, number> = {};
  const [states, repeats] = [[state()], [] as unknown[][]];

  for (const step of steps) {
    const cards = standing();
    const chosen = anyOrder ? cards[step.pick % cards.length] : cards.at(-1);
    let done: unknown = false;
    if (step.do === "cast") done = await cast(step.caster, step.spell, ...step.targets);
    if (step.do === "sleep") done = await api.sleep([actor(step.caster)], step.hours);
    if (step.do === "undo" && chosen) done = await api.undo(chosen);
    if (step.do === "time") {
      await game.time.advance(step.seconds);
      const spells = () =>
        everyone.flatMap((name: string) => actor(name).effects.map((each: any) => each.flags.magia?.lasting));
      const behind = ({ timer, dealt, changes }: any) =>
        timer.endsAt <= game.time.worldTime ||
        (changes[0].kind === "damagePerTurn" && dealt.time + 5 <= game.time.worldTime);
      await until(() => !spells().filter(Boolean).some(behind));
      done = true;
    }
    if (step.do === "again" && chosen) {
      const before = state();
      const id = String(Math.random());
      await chosen.update({ system: { order: { id, action: "apply", targets: [] } } });
      await until(() => chosen.system.outcome.order === id);
      done = repeats.push([before, state()]);
    }
    const html = step.do === "reroll" && cards.length > 0 ? await cards.at(-1).renderHTML() : null;
    if (html?.querySelector('[data-magia="die"]')) {
      for (const action of ["die", "reroll"]) html.querySelector(`[data-magia="${action}"]`).click();
      await until(() => cards.at(-1).system.outcome.revision === 1);
      done = true;
    }
    if (done) counts[step.do] = (counts[step.do] ?? 0) + 1;
    states.push(state());
  }
  for (const card of standing().reverse()) await api.undo(card);
  return { states, repeats, counts, end: state() };
}

for (const anyOrder of [false, true]) {
  const claim = anyOrder
    ? "undone in any order keeps every pool whole and in bounds"
    : "undone in reverse restores the world";
  test(`a long random evening ${claim}, and applying twice equals applying once`, async ({
    table,
    generation,
  }) => {
    test.slow();
    const gm = await table.join("gm");
    const rival = mage(SPELLS, { name: "Rival" });
    await stage(
      gm,
      mage(SPELLS),
      rival,
      ogre("Imp", { health: { value: 18, max: 25 }, attributes: { des: 8 } }),
    );
    const totals: Record<string, number> = {};
    const evening = fc.tuple(
      fc.array(steps, { minLength: 40, maxLength: 40 }),
      fc.integer({ min: 1e6, max: 2e9 }),
    );

    for (const [steps, seed] of fc.sample(evening, { seed: generation, numRuns: 3 })) {
      const { states, repeats, counts, end } = await play(gm, run, {
        steps,
        seed,
        everyone: EVERYONE,
        anyOrder,
      });
      for (const [name, { value, max }] of [...states, end]
        .flat()
        .flatMap(({ pools }) => Object.entries<any>(pools))) {
        expect(
          Number.isInteger(value) && value >= 0 && (name === "feats" || value <= max),
          `${name} ${value}/${max}`,
        ).toBe(true);
      }
      for (const [before, after] of repeats) expect(after).toEqual(before);
      if (!anyOrder) expect(end).toEqual(states[0]);
      for (const [kind, count] of Object.entries(counts)) totals[kind] = (totals[kind] ?? 0) + count;
    }
    expect(Object.keys(totals).sort()).toEqual(["again", "cast", "reroll", "sleep", "time", "undo"]);
  });
}

test("the odds shown equal the count over all throws, really cast", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  const probe = ysystemSpell("Probe", { baseCost: 0, difficulty: 10, against: "agility" });
  await stage(
    gm,
    mage([probe]),
    ...[3, 13, 30].map((agility) => ogre(`Foe ${agility}`, { defences: { agility } })),
  );
  const { odds, hits } = await play(gm, async ({ api, item, token, cast, CONFIG }) => {
    const foes = ["Foe 3", "Foe 13", "Foe 30"];
    const odds = await api.odds(item("Mage", "Probe"), { targets: foes.map(token) });
    const hits = [0, 0, 0];
    for (let index = 0; index < 36; index++) {
      const faces = [(index % 6) + 1, Math.floor(index / 6) + 1];
      CONFIG.Dice.randomUniform = () => 1 - (faces.shift()! - 0.5) / 6;
      const { lines } = (await cast("Mage", "Probe", ...foes)).system.outcome;
      lines
        .slice(1)
        .forEach(({ verdict }: any, foe: number) => (hits[foe]! += Number(verdict.result === "hit")));
    }
    return { odds, hits };
  });
  expect(hits).toEqual([26, 10, 1]);
  expect(odds.targets.map(({ chance }: any) => chance)).toEqual(hits.map((count) => count / 36));
  expect(odds).toMatchObject({ favourable: 26, outcomes: 36, chance: 26 / 36 });
});
