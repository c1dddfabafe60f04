import { describe } from "vitest";
import { FORMAT } from "../../../src/data/migrations/format.ts";
import { BOTH_RULE_SETS, idOf } from "../../support/seeds.ts";
import { openSheet } from "../support/sheets.ts";
import { expect, type Table, test } from "../support/table.ts";

const mage = (name: string, value: unknown, more = {}) => ({
  _id: idOf(name),
  name,
  type: "ysystemNpc",
  system: { casting: { dice: 2 }, power: { value, max: 10 } },
  _stats: { systemVersion: "0.0.1" },
  ...more,
});
const token = (name: string, delta: object) => ({ _id: idOf(name), name, actorId: idOf("Base"), delta });
const gear = (name: string) => ({ _id: idOf(name), name, type: "gear" });
const effect = (name: string) => ({ _id: idOf(name), name });
const settings = (format?: number) => [
  BOTH_RULE_SETS,
  ...(format ? [{ key: "magia.formatVersion", value: format }] : []),
];

const named = (list: any, name: string) => list.find((each: any) => each.name === name);
const format = (table: Table) =>
  Number(table.world().settings?.find(({ key }) => key === "magia.formatVersion")?.value ?? 0);
const power = (list: any, name: string) => named(list, name).system.power.value;
const pack = (table: Table) => table.world().packs![0]!;

describe("a new world", () => {
  test.override({ options: { world: { settings: settings(), actors: [mage("Fresh", 3, { _stats: {} })] } } });

  test("gets its format from the GM, in silence", async ({ table }) => {
    const player = await table.join("player1");
    const gm = await table.join("gm");
    expect(format(table)).toBe(FORMAT);
    expect(table.writes.filter(({ documentName }) => documentName === "Actor")).toEqual([]);
    for (const tab of [player, gm]) expect(tab.notifications()).toEqual([]);
  });
});

describe("a world with no recorded format", () => {
  const tokens = [
    token("Own", { system: { power: { value: 2 } } }),
    token("Typed", { system: { power: { value: "4" } } }),
    token("Plain", { system: {} }),
  ];
  const broken = { Blank: "", Nothing: null, Much: "mucho", Invalid: { a: 1 } };
  test.override({
    options: {
      world: {
        settings: settings(),
        actors: [
          mage("Base", 8, { items: [gear("Rope")] }),
          ...Object.entries(broken).map(([name, value]) => mage(name, value)),
        ],
        scenes: [{ name: "Table", active: true, tokens }],
        packs: [
          { metadata: { name: "foes", type: "Actor" }, locked: true, documents: [mage("Packed", "mucho")] },
        ],
      },
    },
  });

  test("an unlinked token keeps its own Power, and goes on inheriting the rest", async ({ table }) => {
    const gm = await table.join("gm");
    expect(format(table)).toBe(FORMAT);
    const stored = table.world().scenes![0]!.tokens as any[];
    expect(stored.map(({ delta }) => delta.system)).toEqual([
      { power: { value: 2 } },
      { power: { value: 4 } },
      {},
    ]);
    expect(stored.flatMap(({ delta }) => delta.items ?? [])).toEqual([]);
    await gm.game.actors.getName("Base").update({ "system.power.value": 7 });
    const powers = gm.game.scenes.active.tokens.map((each: any) => each.actor.system.power.value);
    expect(powers).toEqual([2, 4, 7]);
  });

  test('an actor with a Power of "", null or "mucho" opens, and is repaired', async ({ table }) => {
    const player = await table.join("player1");
    const unmigrated = player.game.actors.map((actor: any) => actor.system.power.value);
    expect(unmigrated).toEqual([8, 10, 10, 10]);
    const gm = await table.join("gm");
    expect(gm.notifications("info").at(-1)).toContain("Magia has updated 7 documents");
    await gm.reload();
    for (const name of Object.keys(broken)) {
      expect(power(table.world().actors, name), name).toBeNull();
      expect((await openSheet(gm, gm.game.actors.getName(name))).isShown, name).toBe(true);
    }
    expect([power(pack(table).documents, "Packed"), pack(table).locked]).toEqual([null, true]);
  });

  test("a failed write is named, holds back only the format, and is finished next time", async ({
    table,
  }) => {
    table.failWrites(({ data }) => data[0]?._id === idOf("Much"));
    table.failWrites((write) => write.pack !== null);
    const gm = await table.join("gm");
    expect(gm.notifications("error")).toContainEqual(
      expect.stringContaining("could not update: Much, Packed."),
    );
    expect([format(table), power(table.world().actors, "Blank"), pack(table).locked]).toEqual([
      0,
      null,
      true,
    ]);
    await gm.reload();
    expect(gm.notifications("info").at(-1)).toContain("Magia has updated 2 documents");
    expect([format(table), power(table.world().actors, "Much")]).toEqual([FORMAT, null]);
  });

  test("a run cut off inside a locked compendium is resumed, and the lock comes back", async ({ table }) => {
    const release = table.holdWrites((write) => write.pack !== null);
    const gm = await table.join("gm");
    expect(table.writes.some((write) => write.pack)).toBe(true);
    await gm.crash();
    release();
    await table.settled();
    expect([format(table), pack(table).locked]).toEqual([0, false]);
    await table.join("gm");
    expect(format(table)).toBe(FORMAT);
    expect([power(pack(table).documents, "Packed"), pack(table).locked]).toEqual([null, true]);
  });
});

describe("later steps", () => {
  const carrying = {
    items: [{ ...gear("Rope"), effects: [effect("Knot")] }, gear("Lamp")],
    effects: [effect("Glow")],
  };
  const own = {
    system: {},
    items: [gear("Loot"), { _id: idOf("Lamp"), _tombstone: true }],
    effects: [effect("Burn")],
  };
  test.override({
    options: {
      world: {
        settings: settings(FORMAT),
        actors: [mage("Base", 8, carrying)],
        items: [gear("Chest"), { ...gear("Odd"), type: "d20Spell", system: { category: "none" } }],
        scenes: [
          {
            name: "Table",
            active: true,
            tokens: [token("Own", own), { ...token("Linked", {}), actorLink: true }],
          },
        ],
        messages: [
          { _id: idOf("Card"), type: "card", system: { kind: "prompt", outcome: { state: "settled" } } },
          { content: "Hello" },
        ],
        packs: [
          { metadata: { name: "things", type: "Item" }, locked: true, documents: [gear("Packed")] },
          {
            metadata: { name: "maps", type: "Scene" },
            documents: [{ name: "Map", tokens: [token("Mapped", { system: {} })] }],
          },
        ],
      },
    },
  });

  function marked(value: any, name = ""): string[] {
    if (typeof value !== "object" || !value) return [];
    const label = value.name ?? (value.type === "card" ? "Card" : name);
    return [
      ...(value.flags?.world?.met ? [label] : []),
      ...Object.values(value).flatMap((part) => marked(part, label)),
    ];
  }

  test("reach every stored document once, and nothing that a token only inherits", async ({ table }) => {
    const reached = "Base Burn Card Chest Glow Knot Lamp Loot Mapped Odd Own Packed Rope".split(" ");
    const past = { to: FORMAT, changes: () => ({ name: "Run twice" }) };
    const marking = { to: FORMAT + 0.5, changes: () => ({ flags: { world: { met: true } } }) };
    const { runSteps } = (await table.join("gm")).globals.internals;
    expect(await runSteps([past, marking], () => null)).toMatchObject({
      written: reached.length,
      failed: [],
    });
    expect(marked(table.world()).sort()).toEqual(reached);
    expect(table.world().packs!.map(({ locked }) => locked)).toEqual([true, false]);
    expect(format(table)).toBe(FORMAT + 0.5);
  });
});

describe("a newer world", () => {
  const spell = { _id: idOf("Spell"), name: "Spark", type: "ysystemSpell" };
  const base = mage("Base", 8, { items: [spell], ownership: { default: 3 } });
  test.override({
    options: {
      world: {
        settings: [{ key: "magia.formatVersion", value: FORMAT + 1 }],
        actors: [{ ...base, system: { ...base.system, aura: "from a later release" } }],
        scenes: [
          { name: "Table", active: true, tokens: [token("Own", { system: { power: { value: "4" } } })] },
        ],
      },
    },
  });

  test("is left untouched, with a message for everyone", async ({ table }) => {
    const before = table.world();
    for (const user of ["gm", "player1"] as const) {
      const tab = await table.join(user);
      expect(tab.notifications("error")).toEqual([expect.stringContaining(`data format ${FORMAT + 1}`)]);
      const { game, Actor, ChatMessage } = tab.globals;
      const [actor, placed] = [game.actors.getName("Base"), tab.token("Own")];
      await actor.update({ "system.power.value": 1 });
      await actor.items.getName("Spark").update({ "system.difficulty": 9 });
      await actor.toggleStatusEffect("sleep");
      await placed.actor.update({ "system.power.value": 1 });
      await placed.update({ delta: { system: { power: { value: 1 } } } });
      await ChatMessage.create({ type: "card" });
      await tab.api.cast(actor.items.getName("Spark"), { dialog: false });
      if (game.user.isGM) await Actor.create({ name: "New", type: "d20Npc" });
      // A burst of refusals is explained once, after it.
      await table.advanceTimers(1000);
      expect(tab.notifications("warning")).toContainEqual(expect.stringContaining("could lose data"));
    }
    expect(table.world()).toEqual(before);
  });
});
