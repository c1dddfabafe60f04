// Mistakes that a lenient stand-in would hide. Each test also does the thing rightly, to show that no alarm is false.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { describe } from "vitest";
import type { Tab } from "../support/tab.ts";
import { expect, generation, type Table, USER_IDS } from "../support/table.ts";
import { GOBLIN, run, test, type Variant } from "./tiny.ts";

const faults = (tab: Tab): string[] => tab.globals.practice.faults;

async function refused(table: Table, tab: Tab, code: string, pattern: RegExp) {
  table.expectFault(pattern);
  await expect(run(tab, code)).rejects.toThrow(pattern);
  expect(faults(tab).at(-1)).toMatch(pattern);
}

function refusedAtStart(title: string, variant: Variant, pattern: RegExp, only?: 13 | 14) {
  describe("at start-up", () => {
    test.override({ variant });
    test(title, async ({ table }) => {
      const applies = generation === (only ?? generation);
      if (applies) table.expectFault(pattern);
      const found = faults(await table.join("gm"));
      expect(found.some((fault: string) => pattern.test(fault))).toBe(applies);
    });
  });
}

test("a private roll posted publicly", async ({ table }) => {
  const [tab, other] = [await table.join("player1"), await table.join("player2")];
  const [key, mode, apply] =
    generation === 13 ? ["rollMode", "gmroll", "applyRollMode"] : ["messageMode", "gm", "applyMode"];
  const data = `{ rolls: [await new Roll("1d6").evaluate()] }`;
  await run(tab, `await game.settings.set("core", "${key}", "${mode}")`);
  await run(tab, `await ChatMessage.create(ChatMessage.${apply}(${data}, "${mode}"))`);
  await run(tab, `await new Roll("1d6").toMessage()`);
  expect(await run(other, "return game.messages.map((m) => [m.visible, m.isContentVisible].join())")).toEqual(
    ["true,false", "true,false"],
  );
  await refused(table, tab, `await ChatMessage.create(${data})`, /posted publicly/);
  const otherKey = generation === 13 ? "messageMode" : "rollMode";
  await refused(table, tab, `game.settings.get("core", "${otherKey}")`, new RegExp(`core.${otherKey}`));
});

test("a player writes what is not theirs", async ({ table }) => {
  const gm = await table.join("gm");
  await run(gm, `await ChatMessage.create({ content: "The GM's" })`);
  const tab = await table.join("player1");
  await run(tab, `await hero.update({ name: "Mine" }); await hero.toggleStatusEffect("prone")`);
  for (const [code, what] of [
    [`goblin1.update({ name: "X" })`, "update Actor"],
    [`goblin1.toggleStatusEffect("prone")`, "create ActiveEffect"],
    [`hero.update({ "ownership.default": 3 })`, "update Actor"],
    [`game.messages.contents[0].update({ content: "X" })`, "update ChatMessage"],
    [`ChatMessage.create({ author: "${USER_IDS.gm}" })`, "create ChatMessage"],
    [`scene.createEmbeddedDocuments("Token", [{ actorId: hero.id }])`, "create Token"],
    [`game.time.advance(6)`, "create Setting"],
  ]) {
    await refused(table, tab, `await ${code}`, new RegExp(`lacks permission to ${what}`));
  }
});

test("a write from a hook that every client runs", async ({ table }) => {
  const [gm, gm2, player] = [await table.join("gm"), await table.join("gm2"), await table.join("player1")];
  for (const tab of [gm, gm2, player]) {
    await run(
      tab,
      `Hooks.on("createChatMessage", () => hero.setFlag("tiny", game.userId, true).catch(() => {}))`,
    );
  }
  table.expectFault(/gm2: .*hook that every client runs/);
  await run(player, `await ChatMessage.create({ content: "Hello" })`);
  expect(faults(gm2)).toHaveLength(1);
  expect(await run(gm, "return Object.keys(hero.flags.tiny ?? {}).sort()")).toEqual([
    USER_IDS.gm,
    USER_IDS.player1,
  ]);
});

test("a GM may be away, or have no scene in view", async ({ table }) => {
  const tab = await table.join("player1");
  const ask = (user: string) => run(tab, `return ${user}.query("tiny.scene", {})`);
  const register = `CONFIG.queries["tiny.scene"] = () => canvas.scene.name`;
  await run(tab, register);
  await expect(ask("game.users.activeGM")).rejects.toThrow(/null/);
  await expect(ask(`game.users.getName("GM")`)).rejects.toThrow(/not active/);
  await run(await table.join("gm", { canvas: false }), register);
  await expect(ask("game.users.activeGM")).rejects.toThrow(/null.*name/);
});

test("trusting a user id inside a query", async ({ table }) => {
  const [gm, tab] = [await table.join("gm"), await table.join("player1")];
  const handlers = `CONFIG.queries["tiny.echo"] = (...args) => args;
    CONFIG.queries["tiny.may"] = ({ id }) => hero.testUserPermission(game.users.get(id), "OWNER")`;
  for (const each of [gm, tab]) await run(each, handlers);
  const ask = (name: string) => run(tab, `return game.users.activeGM.query("${name}", { id: game.userId })`);
  expect(await ask("tiny.echo")).toEqual([{ id: USER_IDS.player1 }, {}]);
  table.expectFault(/anyone can forge/);
  await expect(ask("tiny.may")).rejects.toThrow(/anyone can forge/);
});

test("a token's actor looked up by id is the base actor", async ({ table }) => {
  const found = await run(
    await table.join("gm"),
    `await goblin2.update({ "system.health.value": 3 });
    const actors = [game.actors.get(goblin2.id), goblin1, await fromUuid(goblin2.uuid)];
    return [goblin2.id, ...actors.map((actor) => actor.system.health.value)]`,
  );
  expect(found).toEqual([GOBLIN, 10, 10, 3]);
});

test("patching one array element, or deleting a key by omission", async ({ table }) => {
  const tab = await table.join("gm");
  const marks = (changes: string) => `await hero.update(${changes}); return hero.system.marks`;
  const [v13, v14] = [marks(`{ "system.marks.-=b": null }`), marks(`{ "system.marks.b": _del }`)];
  await run(
    tab,
    `await hero.update({ "system.skills": { 0: { name: "A", rank: 1 }, 1: { name: "B", rank: 1 } } })`,
  );
  await refused(table, tab, `await hero.update({ "system.skills.0.rank": 5 })`, /patching one element/);
  expect(await run(tab, marks(`{ "system.marks": { a: 5 } }`))).toEqual({ a: 5, b: 2 });
  if (generation === 14) await refused(table, tab, v13, /deprecated in v14/);
  else await expect(run(tab, v14)).rejects.toThrow(/_del is not defined/);
  expect(await run(tab, generation === 13 ? v13 : v14)).toEqual({ a: 5 });
});

test("saving an undeclared field or subtype", async ({ table }) => {
  const tab = await table.join("gm");
  await refused(table, tab, `await hero.update({ "system.health.temp": 1 })`, /health.temp is not declared/);
  const actor = `{ name: "A", type: "hero", system: { skills: [{ level: 1 }] } }`;
  await refused(table, tab, `await Actor.create(${actor})`, /skills.0.level is not declared/);
  await refused(table, tab, `await Actor.create({ name: "A", type: "dragon" })`, /"dragon" is not a subtype/);
  expect(table.writes).toEqual([]);
});

refusedAtStart(
  "migrateData reads what may be missing",
  { script: "Hero.migrateData = (source) => ((source.health.value ??= 1), source);" },
  /must cope with partial data/,
);
refusedAtStart(
  "migrateData adds defaults",
  { script: "Hero.migrateData = (source) => ((source.skills ??= []), source);" },
  /adds skills to partial data/,
);
refusedAtStart(
  "omitting super.prepareBaseData() fails in v14 only",
  {
    script: `Hooks.once("init", () => (CONFIG.Actor.documentClass = class extends Actor { prepareBaseData() {} }));`,
  },
  /must call super.prepareBaseData/,
  14,
);

test("a spell's effect transfers to the caster", async ({ table }) => {
  const tab = await table.join("gm");
  const give = (type: string, more = "") =>
    `await Item.create({ name: "I", type: "${type}", effects: [{ name: "E", ${more} }] }, { parent: hero });
    return hero.appliedEffects.length`;
  expect(await run(tab, give("spell", "transfer: false"))).toBe(0);
  expect(await run(tab, give("gear"))).toBe(1);
  await refused(table, tab, give("spell"), /transfers to the caster/);
});

test("an effect expires twice in v14", async ({ table }) => {
  const tab = await table.join("gm");
  const outcome = await run(
    tab,
    `const effect = await ActiveEffect.create({ name: "E", duration: { seconds: 6 } }, { parent: hero });
    let outcome;
    Hooks.once("updateWorldTime", () => (outcome = effect.delete().then(() => "deleted", String)));
    await game.time.advance(6);
    return outcome`,
  );
  if (generation === 14) table.expectFault(/expires twice/);
  expect(outcome).toMatch(generation === 14 ? /expires twice/ : /deleted/);
});

refusedAtStart(
  "registering after an await",
  { script: `Hooks.once("init", async () => { await null; CONFIG.Item.dataModels.gear = Hero; });` },
  /registered too late/,
);
refusedAtStart(
  "localising during init",
  { script: `Hooks.once("init", () => game.i18n.localize("TINY.Hello"));` },
  /localised before i18nInit/,
);

function withPack(source: object): Variant {
  return {
    async prepare(folder) {
      const file = join(folder, "system.json");
      const packs = [{ name: "gear", label: "Gear", type: "Item", system: "tiny" }];
      writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), packs }));
      mkdirSync(join(folder, "sources"));
      const item = { _id: "rope000000000001", name: "Rope", type: "gear", ...source };
      writeFileSync(join(folder, "sources", "rope.json"), JSON.stringify(item));
      await compilePack(join(folder, "sources"), join(folder, "packs", "gear"));
    },
  };
}

const _key = "!items!rope000000000001";

refusedAtStart("pack sources without _key", withPack({}), /lack _key/);
refusedAtStart("a too new coreVersion", withPack({ _key, _stats: { coreVersion: "14.360" } }), /too new/);
refusedAtStart(
  "colliding translation keys",
  { prepare: (folder) => writeFileSync(join(folder, "lang", "en.json"), `{ "A.B": "x", "A.B.C": "y" }`) },
  /defines both "A.B"/,
);

describe("with a sound pack", () => {
  test.override({ variant: withPack({ _key, _stats: { coreVersion: "13.347" } }) });
  test("a sound pack loads, and is locked", async ({ table }) => {
    const tab = await table.join("gm");
    const rope = `(await fromUuid("Compendium.tiny.gear.Item.rope000000000001"))`;
    expect(await run(tab, `return ${rope}.name`)).toBe("Rope");
    await refused(table, tab, `await ${rope}.update({ name: "Cord" })`, /locked compendium/);
  });
});
