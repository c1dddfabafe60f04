// Runs the examples of docs/macros.md as they are written there.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { outcomeOf } from "../support/cards.ts";
import { BOLT, d20Spell, mage, ogre, orc, wizard } from "../../support/figures.ts";
import { target } from "../support/page.ts";
import { worldTime } from "../support/panel.ts";
import { cast, play, stage, undo } from "../support/play.ts";
import { healthOf, powerOf } from "../support/state.ts";
import { dice, expect, type Table, test } from "../support/table.ts";

const PAGE = readFileSync(new URL("../../../docs/macros.md", import.meta.url), "utf8");

/** Each example, with the heading above it. */
const EXAMPLES = PAGE.split(/^#+ /m).flatMap((section) =>
  [...section.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => [section.split("\n")[0]!, code!] as const),
);

function run(page: Page, heading: string) {
  return page.evaluateHandle(async (command) => {
    const macro = await (globalThis as any).Macro.create({ name: "Example", type: "script", command });
    return macro.execute();
  }, new Map(EXAMPLES).get(heading));
}

const resultOf = async (page: Page, heading: string) => (await run(page, heading)).jsonValue();

async function setUp(table: Table) {
  const gm = await table.join("gm");
  const staff = { name: "Staff", type: "ysystemWeapon" };
  await stage(gm, mage([BOLT, staff]), ogre(), wizard([d20Spell("Storm", { rounds: 3 })]), orc());
  return gm;
}

async function castBolt(page: Page) {
  await dice(page, { d6: [3, 4] });
  return cast(page, "Mage", "Bolt", "Ogre");
}

const isCasting = (page: Page) => play(page, ({ actor }) => actor("Wizard").system.activeCasting !== null);

const CHECKS: Record<string, (gm: Page, table: Table) => Promise<void>> = {
  async cast(gm, table) {
    const player = await table.join("player1");
    await dice(player, { d6: [3, 4] });
    expect(await resultOf(player, "cast")).toBe("hit");
    expect([await healthOf(gm, "Ogre"), await powerOf(gm, "Mage")]).toEqual([95, 15]);
  },
  async use(gm) {
    await target(gm, "Ogre");
    await dice(gm, { d6: [4] });
    await run(gm, "use");
    expect(await healthOf(gm, "Ogre")).toBe(97);
  },
  async odds(gm) {
    expect(await resultOf(gm, "odds")).toBe("Ogre: 33 in 36");
    expect(await powerOf(gm, "Mage")).toBe(17);
  },
  async undo(gm) {
    const card = await castBolt(gm);
    expect([await resultOf(gm, "undo"), await resultOf(gm, "undo")]).toEqual([true, false]);
    expect([await healthOf(gm, "Ogre"), await outcomeOf(gm, card)]).toEqual([100, "undone"]);
  },
  async sleep(gm) {
    await play(gm, async ({ actor }) => void (await actor("Mage").update({ "system.power.value": 1 })));
    await expect.poll(() => powerOf(gm, "Mage")).toBe(1);
    await run(gm, "sleep");
    expect([await powerOf(gm, "Mage"), await worldTime(gm)]).toEqual([9, 4 * 3600]);
  },
  async interrupt(gm) {
    await cast(gm, "Wizard", "Storm");
    await dice(gm, { d20: [13, 12] });
    await run(gm, "interrupt");
    expect(await isCasting(gm)).toBe(true);
    await run(gm, "interrupt");
    expect(await isCasting(gm)).toBe(false);
  },
  async importSpells(gm) {
    expect(await resultOf(gm, "importSpells")).toEqual({ added: ["Ember"], refused: [3] });
    const saved = await play(gm, async ({ game }) =>
      (await game.packs.get("world.magia-grimoire").getDocuments()).map((spell: any) => spell.system.damage),
    );
    expect(saved).toEqual(["1d6+1"]);
  },
  async "Changing a roll"(gm) {
    await run(gm, "Changing a roll");
    const card = await castBolt(gm);
    expect(await play(gm, ({ game }, id) => game.messages.get(id).system.grade.total, card)).toBe(13);
    await play(gm, async ({ actor }) => void (await actor("Mage").toggleStatusEffect("silence")));
    expect([await castBolt(gm), await powerOf(gm, "Mage")]).toEqual([null, 15]);
  },
  async "Following play"(gm, table) {
    const player = await table.join("player1");
    const [gmLog, playerLog] = [await run(gm, "Following play"), await run(player, "Following play")];
    await undo(gm, await castBolt(player));
    await cast(player, "Wizard", "Storm");
    await dice(player, { d20: [20, 1] });
    await run(player, "interrupt");
    await run(player, "interrupt");
    await run(gm, "sleep");
    const shared = [
      ...["cast", "begin", "check", "check", "sleep"].map((kind) => `applied ${kind}`),
      "undone Bolt",
      "Wizard continues: true",
      "Wizard continues: false",
      "1 slept 4 h",
    ];
    const own = ["cast Bolt: cast", "cast Storm: begin"];
    await expect.poll(async () => (await gmLog.jsonValue()).sort()).toEqual(shared.toSorted());
    await expect.poll(async () => (await playerLog.jsonValue()).sort()).toEqual([...shared, ...own].sort());
  },
  async "Data paths"(gm) {
    await dice(gm, { d20: [6] }, { d6: [2, 5] });
    await run(gm, "Data paths");
    expect(await healthOf(gm, "Orc")).toBe(30);
  },
  async Settings(gm) {
    await play(gm, async ({ actor }) => void (await actor("Mage").update({ "system.power.value": 1 })));
    await run(gm, "Settings");
    expect([await castBolt(gm), await powerOf(gm, "Mage")]).toEqual([null, 1]);
  },
};

for (const [heading, check] of Object.entries(CHECKS)) {
  test(`the example under "${heading}" does what the page says`, async ({ table }) => {
    await check(await setUp(table), table);
  });
}

test("every call and hook has an example, and every example a test", async ({ table }) => {
  expect(EXAMPLES.map(([heading]) => heading)).toEqual(Object.keys(CHECKS));
  const used = (pattern: RegExp) =>
    new Set(EXAMPLES.flatMap(([, code]) => [...code.matchAll(pattern)].map(([, name]) => name)));
  const calls = await play(await table.join("gm"), ({ api }) => Object.keys(api));
  expect(used(/api\.(\w+)\(/g)).toEqual(new Set(calls));
  const types = readFileSync(new URL("../../../src/configuration.d.ts", import.meta.url), "utf8");
  const hooks = [...types.matchAll(/"(magia\.\w+)": \(/g)].map(([, name]) => name);
  expect(used(/Hooks\.on\("([\w.]+)"/g)).toEqual(new Set(hooks));
});
