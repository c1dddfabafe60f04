// The cards of the saved format-1 world, before and after its migration.
import { readFileSync } from "node:fs";
import { describe } from "vitest";
import { FORMAT } from "../../../src/data/migrations/format.ts";
import { cardIds, outcomeOf } from "../support/cards.ts";
import { healthOf, namesOf, powerOf, sees, stateOf } from "../support/state.ts";
import type { Tab } from "../support/tab.ts";
import { expect, type Table, test as base, USER_IDS } from "../support/table.ts";

const saved = JSON.parse(readFileSync("test/fixtures/worlds/format-1/world.json", "utf8"));
const test = base.extend({ options: { world: saved } });

/** The `system` of each actor and of each token's delta. */
const systemsIn = ({ actors, scenes }: any): any[] =>
  [...actors, ...scenes.flatMap(({ tokens }: any) => tokens.map(({ delta }: any) => delta))].map(
    (each) => each?.system ?? {},
  );

async function undoAll(gm: Tab, cards: string[]) {
  const live = cards.filter((card) => ["applied", "waiting"].includes(outcomeOf(gm, card)));
  expect(live.length).toBeGreaterThan(15);
  for (const card of live) expect(await gm.undo(card), gm.game.messages.get(card).system.title).toBe(true);
}

function expectFresh(gm: Tab) {
  for (const name of ["Inés", "Goblin 1", "Goblin 2", "Ľubomír", "Orc"]) {
    const { system, items } = gm.actor(name);
    sees(gm, name, { health: system.health.max, effects: [] });
    expect([system.activeCasting, system.checks.length], name).toEqual([null, 0]);
    expect(
      items.filter(({ type, flags }: any) => type === "ysystemDose" || flags.magia?.summoned),
      name,
    ).toEqual([]);
  }
  expect([powerOf(gm, "Inés"), powerOf(gm, "Goblin 2")]).toEqual([20, 2]);
  expect(namesOf(gm.game.scenes.active.tokens)).not.toContain("Wolf");
}

const allCards = (gm: Tab): string[] => gm.game.messages.map(({ id }: any) => id);

test("every receipt moves to the ledger of its own actor or unlinked token", async ({ table }) => {
  await table.join("gm");
  const after = systemsIn(table.world());
  const cards = systemsIn(saved).map(({ receipts = [] }) => receipts.map(({ card }: any) => card));
  expect(cards.slice(saved.actors.length).flat().length).toBeGreaterThan(3);
  expect(after.map(({ ledger = {} }) => Object.keys(ledger))).toEqual(cards);
  expect(after.flatMap(({ receipts = [] }) => receipts)).toEqual([]);
});

test.for(["newest", "oldest"])("every old card can be undone, the %s first", async (first, { table }) => {
  const gm = await table.join("gm");
  await undoAll(gm, first === "newest" ? allCards(gm).reverse() : allCards(gm));
  expectFresh(gm);
});

async function playWithoutGM(table: Table) {
  const player = await table.join("player1");
  player.dice({ d6: [5, 5, 4, 5, 5, 4, 3] });
  const before = stateOf(player, "Inés");
  await player.cast("Inés", "Piel de roble");
  await player.cast("Inés", "Chispa", "Goblin 1");
  const dose = player.actor("Inés").items.find(({ type }: any) => type === "ysystemDose");
  await player.settle(player.api.use(dose, { dialog: false }));
  expect(
    cardIds(player)
      .slice(-3)
      .map((card) => outcomeOf(player, card)),
  ).toEqual(["applied", "waiting", "applied"]);
  expect([powerOf(player, "Inés"), player.game.settings.get("magia", "formatVersion")]).toEqual([
    before.power - 2,
    1,
  ]);
}

test.for(["newest", "oldest"])(
  "after players have played on with no GM, old and new cards can be undone, the %s first",
  async (first, { table }) => {
    await playWithoutGM(table);
    const gm = await table.join("gm");
    expect(gm.game.settings.get("magia", "formatVersion")).toBe(FORMAT);
    await undoAll(gm, first === "newest" ? allCards(gm).reverse() : allCards(gm));
    expectFresh(gm);
  },
);

test("an old card is undone once on a token whose migration failed, and stays undone after it", async ({
  table,
}) => {
  table.failWrites(({ path }) => path.includes("Token"), 2);
  const gm = await table.join("gm");
  expect(gm.game.settings.get("magia", "formatVersion")).toBe(1);
  const card = gm.game.messages.find(({ system }: any) => system.title === "Chispa").id;
  const health = healthOf(gm, "Goblin 1");
  expect(await gm.undo(card)).toBe(true);
  await gm.reload();
  expect([
    gm.game.settings.get("magia", "formatVersion"),
    await gm.undo(card),
    healthOf(gm, "Goblin 1"),
  ]).toEqual([FORMAT, false, health + 3]);
});

describe("a card with a second GM's order that the keeper overruled", () => {
  const world = structuredClone(saved);
  const card = world.messages.find(({ system }: any) => system.title === "Chispa");
  card.system.order = { id: "earlier", action: "retarget", targets: [] };
  card.system.outcome.order = "later";
  card._stats.lastModifiedBy = USER_IDS.gm;
  test.override({ options: { world } });

  test("stays as it is", async ({ table }) => {
    const gm = await table.join("gm");
    expect(gm.game.messages.get(card._id).system.targets).toHaveLength(1);
  });
});
