import fc from "fast-check";
import { mage, ogre, ysystemSpell } from "../../support/figures.ts";
import type { Tab } from "../support/tab.ts";
import { expect, generation, test } from "../support/table.ts";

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

const stateAt = (gm: Tab) =>
  EVERYONE.map((name) => {
    const { system, effects, items } = gm.actor(name);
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

const standing = (gm: Tab) =>
  gm.game.messages.filter(({ system }: any) => system.outcome.state === "applied");

/** The running spells that should have ended, or dealt their damage, by now. */
function overdue(gm: Tab) {
  const now = gm.game.time.worldTime;
  return EVERYONE.flatMap((name) => gm.actor(name).effects.contents)
    .flatMap(({ flags }) => flags.magia?.lasting ?? [])
    .filter(
      ({ timer, dealt, changes }) =>
        timer.endsAt <= now || (changes[0].kind === "damagePerTurn" && dealt.time + 5 <= now),
    );
}

/** Each kind of step, given a standing card to work on. It gives something truthy if it happened. */
const STEPS: Record<string, (gm: Tab, step: any, chosen: any) => unknown> = {
  cast: (gm, { caster, spell, targets }) => gm.cast(caster, spell, ...targets),
  sleep: (gm, { caster, hours }) => gm.api.sleep([gm.actor(caster)], hours),
  undo: (gm, _step, chosen) => chosen && gm.undo(chosen.id),
  async time(gm, { seconds }) {
    await gm.settle(gm.game.time.advance(seconds));
    expect(overdue(gm)).toEqual([]);
    return true;
  },
  async again(gm, _step, chosen) {
    if (!chosen) return false;
    const before = stateAt(gm);
    const id = gm.globals.foundry.utils.randomID();
    await gm.settle(chosen.update({ system: { order: { id, action: "apply", targets: [] } } }));
    expect(chosen.system.outcome.order).toBe(id);
    expect(stateAt(gm)).toEqual(before);
    return true;
  },
  async reroll(gm) {
    const last = standing(gm).at(-1);
    const card = last && (await gm.draw(last.id));
    if (!card?.button("die").count) return false;
    await card.button("die").first.click();
    await card.button("reroll").click();
    expect(last.system.outcome.revision).toBe(1);
    return true;
  },
};

function expectPoolsInBounds(gm: Tab) {
  for (const [name, { value, max }] of stateAt(gm).flatMap(({ pools }) => Object.entries<any>(pools))) {
    const isWithin = Number.isInteger(value) && value >= 0 && (name === "feats" || value <= max);
    expect(isWithin, `${name} ${value}/${max}`).toBe(true);
  }
}

for (const anyOrder of [false, true]) {
  const claim = anyOrder
    ? "undone in any order keeps every pool whole and in bounds"
    : "undone in reverse restores the world";
  test(`a long random evening ${claim}, and applying twice equals applying once`, async ({ table }) => {
    const gm = await table.join("gm");
    const imp = ogre("Imp", { health: { value: 18, max: 25 }, attributes: { des: 8 } });
    await gm.stage(mage(SPELLS), mage(SPELLS, { name: "Rival" }), imp);
    const happened = new Set<string>();
    const evening = fc.tuple(
      fc.array(steps, { minLength: 40, maxLength: 40 }),
      fc.integer({ min: 1e6, max: 2e9 }),
    );

    for (const [steps, seed] of fc.sample(evening, { seed: generation, numRuns: 3 })) {
      gm.seedDice(seed);
      const start = stateAt(gm);
      expectPoolsInBounds(gm);
      for (const step of steps as any[]) {
        const cards = standing(gm);
        const chosen = anyOrder ? cards[step.pick % cards.length] : cards.at(-1);
        if (await gm.settle(STEPS[step.do]!(gm, step, chosen))) happened.add(step.do);
        expectPoolsInBounds(gm);
      }
      for (const card of standing(gm).reverse()) await gm.undo(card.id);
      expectPoolsInBounds(gm);
      if (!anyOrder) expect(stateAt(gm)).toEqual(start);
    }
    expect([...happened].sort()).toEqual(["again", "cast", "reroll", "sleep", "time", "undo"]);
  });
}

test("the odds shown equal the count over all throws, really cast", async ({ table }) => {
  const gm = await table.join("gm");
  const probe = ysystemSpell("Probe", { baseCost: 0, difficulty: 10, against: "agility" });
  await gm.stage(
    mage([probe]),
    ...[3, 13, 30].map((agility) => ogre(`Foe ${agility}`, { defences: { agility } })),
  );
  const foes = ["Foe 3", "Foe 13", "Foe 30"];
  const odds = await gm.api.odds(gm.item("Mage", "Probe"), { targets: foes.map((name) => gm.token(name)) });
  const hits = [0, 0, 0];
  for (let index = 0; index < 36; index++) {
    gm.dice({ d6: [(index % 6) + 1, Math.floor(index / 6) + 1] });
    const { lines } = gm.game.messages.get(await gm.cast("Mage", "Probe", ...foes)).system.outcome;
    lines
      .slice(1)
      .forEach(({ verdict }: any, foe: number) => (hits[foe]! += Number(verdict.result === "hit")));
  }
  expect(hits).toEqual([26, 10, 1]);
  expect(odds.targets.map(({ chance }: any) => chance)).toEqual(hits.map((count) => count / 36));
  expect(odds).toMatchObject({ favourable: 26, outcomes: 36, chance: 26 / 36 });
});
