// Damage and healing each turn, through long jumps of time and fights that end halfway.
import { changes, d20Spell, DART, orc, RITUAL, rounds, ward, wizard } from "../../support/figures.ts";
import { cardsOfKind, postedOfKind } from "../support/cards.ts";
import { endCombat, nextRound, nextTurn, startCombat } from "../support/combat.ts";
import { promptFor } from "../support/concentration.ts";
import { effectsOf, expectHealth, notice, sees } from "../support/state.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "../support/table.ts";
import { advanceTime, setBar } from "../support/world.ts";

const ROUND = 6;
const YEAR = 365 * 86_400;

const lasting = (name: string, duration: object, values: Record<string, string>) =>
  d20Spell(name, { quick: true, duration, changes: changes(values) });
const burn = (turns: number) => lasting("Burn", rounds(turns), { damagePerTurn: "2" });

function cast(gm: Tab, caster: string, spell: string, ...targets: string[]) {
  gm.dice({ d20: [18] });
  return gm.cast(caster, spell, ...targets);
}

test("damage and healing each turn take turns in a jump, so that the one does not kill first", async ({
  table,
}) => {
  const spells = [
    lasting("Rot", rounds(24), { damagePerTurn: "1" }),
    lasting("Mend", rounds(24), { healingPerTurn: "2" }),
  ];
  const { gm } = await table.seat([wizard(spells), orc("Orc", { health: { value: 20, max: 20 } })]);
  for (const { name } of spells) await cast(gm, "Wizard", name, "Orc");
  await advanceTime(gm, 24 * ROUND);
  sees(gm, "Orc", { health: 20, effects: [] });
});

test("a year passes with one card for each actor", async ({ table }) => {
  const year = { value: 365, unit: "days" };
  const spells = [
    lasting("Rot", year, { damagePerTurn: "1" }),
    lasting("Mend", year, { healingPerTurn: "2" }),
  ];
  const { gm } = await table.seat([
    wizard(spells),
    orc(),
    orc("Imp"),
    orc("Troll", { health: { value: 1, max: 40 } }),
  ]);
  await cast(gm, "Wizard", "Rot", "Orc", "Imp");
  await cast(gm, "Wizard", "Mend", "Orc", "Troll");
  await advanceTime(gm, YEAR);
  expectHealth(gm, { Orc: 40, Imp: 0, Troll: 40 });
  const ticks = cardsOfKind(gm, "tick").map((id) => gm.game.messages.get(id).system);
  expect(ticks.map(({ actorName }) => actorName).sort()).toEqual(["Imp", "Orc", "Troll"]);
  expect(ticks.map(({ details }) => details.isCut)).toEqual([false, false, false]);
  expect(effectsOf(gm, "Orc")).toEqual([]);
});

test("a ward that ends in the middle of a jump guards against the turns before its end only", async ({
  table,
}) => {
  const spells = [ward("Ward", { absorb: "2" }, { duration: rounds(3) }), burn(10)];
  const { gm } = await table.seat([wizard(spells), orc()]);
  for (const { name } of spells) await cast(gm, "Wizard", name, "Orc");
  await advanceTime(gm, 600);
  sees(gm, "Orc", { health: 40 - 7 * 2, effects: [] });
});

test("a summoned creature takes no turns after its spell has ended in a jump", async ({ table }) => {
  const gm = await table.join("gm");
  const flags = { magia: { summonable: true } };
  const { uuid } = await gm.globals.Actor.create({ ...orc("Rat"), flags });
  const call = d20Spell("Call", {
    category: "summoning",
    duration: rounds(2),
    summons: [{ uuid, name: "Rat", count: 1 }],
  });
  await gm.stage(wizard([call, burn(10)]));
  await cast(gm, "Wizard", "Call");
  await cast(gm, "Wizard", "Burn", "Rat");
  const tick = await postedOfKind(gm, "tick", () => advanceTime(gm, 600));
  expect(gm.game.messages.get(tick).system).toMatchObject({
    amounts: [{ total: 4 }],
    outcome: { state: "applied" },
  });
  expect(gm.game.scenes.active.tokens.size).toBe(1);
});

test("a burn deals its turns, no more, when its caster's token is deleted", async ({ table }) => {
  const { gm } = await table.seat([orc("Shaman", {}, { items: [burn(3)] }), orc(), wizard()]);
  await startCombat(gm, "Shaman", "Orc", "Wizard");
  await cast(gm, "Shaman", "Burn", "Orc");
  await nextTurn(gm);
  await gm.settle(gm.token("Shaman").delete());
  for (let turn = 0; turn < 12; turn++) await nextTurn(gm);
  sees(gm, "Orc", { health: 34, effects: [] });
});

test("a burn deals its turns, no more, when the fight ends just after the first", async ({ table }) => {
  const { gm } = await table.seat([wizard([burn(2)]), orc()]);
  await startCombat(gm, "Wizard", "Orc");
  await cast(gm, "Wizard", "Burn", "Orc");
  await nextTurn(gm);
  expectHealth(gm, { Orc: 38 });
  await endCombat(gm);
  await advanceTime(gm, 60);
  sees(gm, "Orc", { health: 36, effects: [] });
});

test("the rounds for which an effect is switched off are never dealt", async ({ table }) => {
  const { gm } = await table.seat([wizard([burn(6)]), orc()]);
  await startCombat(gm, "Orc", "Wizard");
  await nextTurn(gm);
  await cast(gm, "Wizard", "Burn", "Orc");
  const [effect] = gm.actor("Orc").effects;
  await gm.settle(effect.update({ disabled: true }));
  for (let round = 0; round < 3; round++) await nextRound(gm);
  await gm.settle(effect.update({ disabled: false }));
  expectHealth(gm, { Orc: 40 });
  await nextRound(gm);
  expectHealth(gm, { Orc: 38 });
  await endCombat(gm);
  await advanceTime(gm, 60);
  sees(gm, "Orc", { health: 34, effects: [] });
});

test("a caster who is in two fights goes by the one that is moving", async ({ table }) => {
  const { gm } = await table.seat([
    wizard([DART, ward("Ward", { defence: "2" }, { duration: rounds(2) })]),
    orc(),
  ]);
  await startCombat(gm, "Wizard", "Orc");
  await cast(gm, "Wizard", "Dart", "Orc");

  const { Scene, Combat } = gm.globals;
  const cave = await Scene.create({ name: "Cave" });
  const [token] = await cave.createEmbeddedDocuments("Token", [gm.token("Wizard").toObject()]);
  const fight = await Combat.create({ scene: cave.id });
  const combatant = { tokenId: token.id, sceneId: cave.id, actorId: token.actorId, initiative: 1 };
  await fight.createEmbeddedDocuments("Combatant", [combatant]);
  await gm.settle(fight.startCombat());

  expect(await cast(gm, "Wizard", "Ward")).not.toBeNull();
  await gm.settle(fight.nextRound());
  expect(await cast(gm, "Wizard", "Dart", "Orc")).not.toBeNull();
  expect(effectsOf(gm, "Wizard")).toEqual(["Ward"]);
  await gm.settle(fight.nextRound());
  expect(effectsOf(gm, "Wizard")).toEqual([]);
});

test("ten minutes of wounds ask a ritual's caster once, and roll up to the first failure", async ({
  table,
}) => {
  const rite = d20Spell("Rite", { rounds: 200, damage: "1" });
  const rot = lasting("Rot", { value: 10, unit: "minutes" }, { damagePerTurn: "1" });
  const system = { ...wizard().system, health: { value: 300, max: 300 } };
  const { gm } = await table.seat([wizard([rite], { system }), orc("Orc", {}, { items: [rot] })]);
  await gm.cast("Wizard", "Rite");
  await cast(gm, "Orc", "Rot", "Wizard");
  await advanceTime(gm, 600);
  expectHealth(gm, { Wizard: 200 });
  const prompt = promptFor(gm, "Wizard");
  expect(cardsOfKind(gm, "prompt")).toEqual([prompt]);

  gm.dice({ d20: [20, 20, 20, 1] });
  await gm.press(prompt, "confirm");
  const roll = await postedOfKind(gm, "check", () => gm.press(prompt, "check"));
  expect((await gm.draw(roll)).text).toContain("Roll 4 of 100.");
  expect(gm.actor("Wizard").system).toMatchObject({ checks: [], ongoing: { end: "lost" } });
});

test("whoever is marked as dead neither heals nor goes on casting", async ({ table }) => {
  const regrow = lasting("Regrow", rounds(9), { healingPerTurn: "3" });
  const { gm } = await table.seat([wizard([regrow, RITUAL]), orc("Troll")]);
  await cast(gm, "Wizard", "Regrow", "Troll");
  await gm.cast("Wizard", "Ritual");
  await setBar(gm, "Troll", 0);
  for (const name of ["Troll", "Wizard"])
    await gm.settle(gm.actor(name).toggleStatusEffect("dead", { overlay: true }));
  await advanceTime(gm, 3 * ROUND);
  expectHealth(gm, { Troll: 0 });
  expect(gm.actor("Wizard").system.ongoing).toMatchObject({ end: "lost", round: 1 });
});

test("a long spell that is lost before its caster's turn has used up that round", async ({ table }) => {
  const { gm, player } = await table.seat([wizard([RITUAL, DART]), orc()]);
  await startCombat(gm, "Orc", "Wizard");
  await nextTurn(gm);
  await player.cast("Wizard", "Ritual");
  await nextTurn(gm);
  gm.dice({ d20: [1] });
  await gm.settle(gm.api.interrupt(gm.actor("Wizard"), { difficulty: 15 }));
  await nextTurn(gm);
  expect(await player.cast("Wizard", "Dart", "Orc")).toBeNull();
  notice(player, "Wizard has already cast a spell this round.");
  await nextRound(gm);
  expect(await player.cast("Wizard", "Dart", "Orc")).not.toBeNull();
});

test("a burn deals its turns, no more, through fights that end before the clock has moved", async ({
  table,
}) => {
  const { gm } = await table.seat([wizard([burn(2)]), orc()]);
  await cast(gm, "Wizard", "Burn", "Orc");
  for (let fight = 0; fight < 3; fight++) {
    await startCombat(gm, "Orc", "Wizard");
    await endCombat(gm);
  }
  await advanceTime(gm, 60);
  sees(gm, "Orc", { health: 36, effects: [] });
});

test("a creature with a lasting effect is sent away in the middle of a fight with no error", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const { uuid } = await gm.globals.Actor.create({ ...orc("Rat"), flags: { magia: { summonable: true } } });
  const summons = [{ uuid, name: "Rat", count: 1 }];
  await gm.stage(wizard([d20Spell("Call", { category: "summoning", summons }), burn(10)]));
  const call = await cast(gm, "Wizard", "Call");
  await startCombat(gm, "Wizard", "Rat");
  await cast(gm, "Wizard", "Burn", "Rat");
  await gm.undo(call);
  expect(gm.game.scenes.active.tokens.size).toBe(1);
});
