import type { Page } from "@playwright/test";
import { buttonOf, cardOf, outcomeOf, press, totalOf } from "../support/cards.ts";
import { at, d20Spell, DISPEL, mage, orc, rounds, wizard, ysystemSpell } from "../../support/figures.ts";
import { nextRound, nextTurn, openSheet, startCombat, token, turnOrder } from "../support/page.ts";
import { advanceTime, cast, give, play, shipped, stage, undo, worldItem } from "../support/play.ts";
import { submit, use } from "../support/rolls.ts";
import { closeSheet, dropOn, editItem, running, stored } from "../support/sheets.ts";
import { say, SK } from "../support/slovak.ts";
import { expectHealth, expectValue, stateOf } from "../support/state.ts";
import { dice, expect, test } from "../support/table.ts";

const call = (summons: object[], more: object = {}) =>
  d20Spell("Call", { category: "summoning", duration: rounds(2), summons, ...more });

/** The tokens of one name: their squares, and whether this user controls them. */
const tokensNamed = (page: Page, name: string) =>
  play(
    page,
    ({ game }, name) => {
      const { tokens, dimensions } = game.scenes.active;
      return tokens
        .filter((token: any) => token.name === name)
        .map(({ id, x, y, actor }: any) => {
          const square = `${(x - dimensions.sceneX) / dimensions.size},${(y - dimensions.sceneY) / dimensions.size}`;
          return { id, square, mine: actor.isOwner };
        }) as { id: string; square: string; mine: boolean }[];
    },
    name,
  );

const actorNames = (gm: Page) => play(gm, ({ game }) => game.actors.map(({ name }: any) => name).sort());
const worldActor = (gm: Page, name: string, type: string): Promise<string> =>
  play(gm, async ({ Actor }, data) => (await Actor.create(data)).uuid, { name, type });

test("scene 14: two players summon the same creature, and each controls their own", async ({ table }) => {
  const gm = await table.join("gm", SK);
  const spell = call([await shipped(gm, "actors-sk", "Vlk")]);
  await stage(gm, wizard([spell]), wizard([spell], { name: "Druid", owner: "player2" }), orc());
  const [first, second] = [await table.join("player1", SK), await table.join("player2", SK)];
  const [card] = await Promise.all([cast(first, "Wizard", "Call"), cast(second, "Druid", "Call")]);

  const owned = async (page: Page) => (await tokensNamed(page, "Vlk")).filter(({ mine }) => mine);
  for (const page of [first, second]) await expect.poll(() => tokensNamed(page, "Vlk")).toHaveLength(2);
  const [ours, theirs] = [await owned(first), await owned(second)];
  expect([ours.length, theirs.length]).toEqual([1, 1]);
  expect(ours[0]!.square).not.toBe(theirs[0]!.square);
  expect(await actorNames(gm)).toEqual(["Druid", "Orc", "Vlk", "Wizard"]);

  await use(second, theirs[0]!.id, "Vlčie tesáky", "Orc");
  await submit(second, "weapon", { d20: [15], d6: [3] });
  await expectHealth(gm, { Orc: 36 });

  await expect(buttonOf(second, card, "end")).toHaveCount(0);
  await press(first, card, "end");
  await expect.poll(() => tokensNamed(second, "Vlk")).toEqual(theirs);
});

test("scene 15: summoning and dismissing five times leaves no copies of the actor", async ({ table }) => {
  const gm = await table.join("gm", SK);
  await stage(gm, wizard([call([await shipped(gm, "actors-sk", "Vlk")])]));
  const player = await table.join("player1", SK);
  const sheet = await openSheet(player, "Wizard");
  for (let time = 0; time < 5; time++) {
    await cast(player, "Wizard", "Call");
    await expect(token(player, "Vlk")).toHaveCount(1);
    await running(sheet, "effect").locator('[data-action="endEffect"]').click();
    await expect(token(player, "Vlk")).toHaveCount(0);
  }

  await test.step("casting again replaces the creature, and an undo brings the first one back", async () => {
    await cast(player, "Wizard", "Call");
    const again = await cast(player, "Wizard", "Call");
    expect(await tokensNamed(gm, "Vlk")).toHaveLength(1);
    await undo(gm, again);
    await expect.poll(() => tokensNamed(player, "Vlk")).toMatchObject([{ mine: true }]);
  });
  expect(await actorNames(gm)).toEqual(["Vlk", "Wizard"]);
});

test("creatures dragged onto a spell take the nearest free squares and act right after the caster", async ({
  table,
}) => {
  const gm = await table.join("gm", SK);
  await stage(gm, wizard([call([])], at(0, 1)), orc("Orc", {}, at(1, 1)), orc("Imp", {}, at(1, 0)));
  const rat = await worldActor(gm, "Rat", "d20Npc");
  const wolf = await shipped(gm, "actors-sk", "Vlk");
  const sheet = await openSheet(gm, "Wizard");
  const spell = await editItem(sheet, "Call");
  for (const uuid of [rat, rat, await worldActor(gm, "Stranger", "ysystemNpc"), wolf.uuid])
    await dropOn(spell, uuid);
  await expect.poll(() => stored(spell, "summons")).toEqual([{ uuid: rat, name: "Rat", count: 2 }, wolf]);
  await closeSheet(spell);
  await closeSheet(sheet);

  const player = await table.join("player1", SK);
  await startCombat(gm, "Orc", "Wizard", "Imp");
  await nextTurn(gm);
  await use(player, "Wizard", "Call");
  const card = await submit(player, "cast", { d20: [1] });
  await expect(totalOf(player, card)).toHaveText("6");
  await expect(turnOrder(player)).toHaveText(["Orc", "Wizard", /Rat|Vlk/, /Rat|Vlk/, /Rat|Vlk/, "Imp"]);
  await expect(player.locator("#combat .combatant.active .name")).toHaveText("Wizard");
  const called = [...(await tokensNamed(player, "Rat")), ...(await tokensNamed(player, "Vlk"))];
  expect(called.map(({ square }) => square).sort()).toEqual(["0,0", "0,2", "1,2"]);
  expect(called.map(({ mine }) => mine)).toEqual([true, true, true]);

  await nextRound(gm);
  await nextRound(gm);
  await expect(turnOrder(gm)).toHaveCount(6);
  await nextTurn(gm);
  await expect(turnOrder(gm)).toHaveText(["Orc", "Wizard", "Imp"]);
  await expect(gm.locator("#board .board-token")).toHaveCount(3);
  await expect(gm.locator("#combat .combatant.active .name")).toHaveText("Wizard");
});

test("a creature summoned before the fight still acts right after its caster", async ({ table }) => {
  const gm = await table.join("gm", SK);
  await stage(gm, wizard([call([await shipped(gm, "actors-sk", "Vlk")])]), orc());
  const card = await cast(gm, "Wizard", "Call");
  await startCombat(gm, "Vlk", "Orc", "Wizard");
  await expect(turnOrder(gm)).toHaveText(["Orc", "Wizard", "Vlk"]);

  await test.step("dismissed on its own turn, it leaves the fight going on", async () => {
    await nextTurn(gm);
    await nextTurn(gm);
    await press(gm, card, "end");
    await expect(turnOrder(gm)).toHaveText(["Orc", "Wizard"]);
    await expect(gm.locator("#combat .combatant.active")).toHaveCount(1);
  });
});

test("a summons leaves on a dispel and on an undo, and a hidden one waits for the GM", async ({ table }) => {
  const gm = await table.join("gm", SK);
  const dragon = { uuid: await worldActor(gm, "Dragon", "d20Npc"), name: "Dragon", count: 1 };
  const spells = [call([await shipped(gm, "actors-sk", "Vlk")]), { ...call([dragon]), name: "Dare" }];
  await stage(gm, wizard(spells), orc("Orc", {}, { items: [DISPEL] }));
  const player = await table.join("player1", SK);
  await dice(player, { d20: [10] });
  const called = await cast(player, "Wizard", "Call");

  const dispel = async (face: number) => {
    await expect((await use(gm, "Orc", "Dispel", "Vlk")).locator(".magia-chance")).toHaveText("25 %");
    return submit(gm, "cast", { d20: [face] });
  };
  await dispel(15);
  expect(await tokensNamed(gm, "Vlk")).toHaveLength(1);
  const dispelled = await dispel(16);
  await expect.poll(() => tokensNamed(player, "Vlk")).toEqual([]);
  await undo(gm, dispelled);
  await expect.poll(() => tokensNamed(player, "Vlk")).toMatchObject([{ mine: true }]);
  await undo(gm, called);
  await expect.poll(() => tokensNamed(player, "Vlk")).toEqual([]);

  const dared = await cast(player, "Wizard", "Dare");
  await expect(cardOf(player, dared)).toContainText(say("Waiting.summons"));
  expect(await tokensNamed(gm, "Dragon")).toEqual([]);
  await press(gm, dared, "apply");
  await expect.poll(() => tokensNamed(player, "Dragon")).toMatchObject([{ mine: true }]);
});

test("summoned weapons and armour arrive ready, and leave on expiry, dismissal, dispel and undo", async ({
  table,
}) => {
  const gm = await table.join("gm", SK);
  const mail = { name: "Mail", type: "d20Armour", system: { defence: 3, equipped: false } };
  const uuid = await worldItem(gm, mail);
  const kit = call([await shipped(gm, "gear-sk", "Žeravý meč"), { uuid, name: "Mail", count: 1 }]);
  await stage(gm, wizard([kit, DISPEL]), orc());
  const player = await table.join("player1", SK);
  const endings: Record<string, (card: string) => Promise<unknown>> = {
    expiry: () => advanceTime(gm, 12),
    dismissal: (card) => press(player, card, "end"),
    dispel: () => cast(player, "Wizard", "Dispel", "Orc"),
    undo: (card) => undo(gm, card),
  };
  for (const [name, end] of Object.entries(endings)) {
    await test.step(name, async () => {
      await dice(player, { d20: [5, 6] });
      const card = await cast(player, "Wizard", "Call", "Orc");
      expect((await stateOf(gm, "Orc")).items).toEqual(["Mail", "Žeravý meč"]);
      await expectValue(gm, "Orc", "defence", 13);
      await end(card);
      await expect.poll(() => stateOf(gm, "Orc")).toMatchObject({ items: [], effects: [] });
      await expectValue(gm, "Orc", "defence", 10);
    });
  }
});

test("Ysystem summons creatures and items on a success only, and the Power is paid either way", async ({
  table,
}) => {
  const gm = await table.join("gm", SK);
  await stage(gm, mage());
  const summons = [
    await shipped(gm, "actors-en", "Goblin", 2),
    await shipped(gm, "gear-en", "Sickle of moonlight"),
  ];
  await give(gm, "Mage", ysystemSpell("Call", { duration: rounds(2), summons }));
  const player = await table.join("player1", SK);

  await dice(player, { d6: [1, 2, 2, 2] });
  expect(await outcomeOf(player, await cast(player, "Mage", "Call"))).toBe("applied");
  expect(await stateOf(gm, "Mage")).toMatchObject({ power: 15, items: ["Call"], effects: [] });
  expect(await tokensNamed(gm, "Goblin")).toEqual([]);

  await cast(player, "Mage", "Call");
  expect(await stateOf(gm, "Mage")).toMatchObject({ power: 13, items: ["Call", "Sickle of moonlight"] });
  await expect.poll(() => tokensNamed(player, "Goblin")).toMatchObject([{ mine: true }, { mine: true }]);
  await advanceTime(gm, 10);
  await expect.poll(() => tokensNamed(player, "Goblin")).toEqual([]);
  await expect.poll(() => stateOf(player, "Mage")).toMatchObject({ items: ["Call"], effects: [] });
});
