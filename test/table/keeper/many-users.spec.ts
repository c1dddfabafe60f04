import type { Page } from "@playwright/test";
import { cardOf, outcomeOf, press } from "../support/cards.ts";
import { BOLT, mage, ogre, ysystemSpell } from "../support/figures.ts";
import { advanceTime, cast, play, stage, undo } from "../support/play.ts";
import { healthOf, powerOf, stateOf } from "../support/state.ts";
import { expect, type Table, test } from "../support/table.ts";

const HEX = ysystemSpell("Hex", {
  against: "agility",
  damage: "5",
  duration: { value: 1, unit: "hours" },
  changes: [{ kind: "composure", value: "-2" }],
});

/** Every die shows 4, so each of these spells hits. */
const loaded = (page: Page) => play(page, ({ CONFIG }) => void (CONFIG.Dice.randomUniform = () => 0.4));
const toToken = ({ path, documentName }: any) => documentName === "Token" || path.includes("Token");

async function joinLoaded(table: Table, user: "gm" | "player1" | "player2") {
  const page = await table.join(user);
  await loaded(page);
  return page;
}

test("two players race for one caster's last Power", async ({ table }) => {
  const gm = await table.join("gm");
  await stage(gm, mage([BOLT]), ogre());
  await play(gm, ({ actor }) =>
    actor("Mage")
      .update({ "ownership.default": 3, "system.power.value": 2 })
      .then(() => {}),
  );
  const players = [await joinLoaded(table, "player1"), await joinLoaded(table, "player2")];

  const release = table.holdWrites(({ documentName }) => documentName === "Actor");
  const casts = players.map((player) => cast(player, "Mage", "Bolt", "Ogre"));
  await expect.poll(() => play(gm, ({ game }) => game.messages.size)).toBe(2);
  release();
  const cards = await Promise.all(casts);

  expect((await Promise.all(cards.map((card) => outcomeOf(gm, card)))).sort()).toEqual(["applied", "void"]);
  expect(await stateOf(gm, "Mage")).toMatchObject({ power: 0, statuses: ["dizzy"] });
  expect(await healthOf(gm, "Ogre")).toBe(95);
  await expect(gm.locator('.magia-card[data-state="void"]')).toContainText("no longer enough Power");
});

test("ten casts at one target at once all land, once each", async ({ table }) => {
  const gm = await table.join("gm", { latency: 20 });
  await stage(gm, mage([BOLT]), mage([BOLT], { name: "Rival", owner: "player2" }), ogre());
  const casters = [
    [await joinLoaded(table, "player1"), "Mage"],
    [await joinLoaded(table, "player2"), "Rival"],
  ] as const;
  await Promise.all(
    casters.flatMap(([page, name]) => Array.from({ length: 5 }, () => cast(page, name, "Bolt", "Ogre"))),
  );
  expect([await healthOf(gm, "Ogre"), await powerOf(gm, "Mage"), await powerOf(gm, "Rival")]).toEqual([
    50, 7, 7,
  ]);
});

test("scene 11: three linked tokens and two GMs make one effect and one wound", async ({ table }) => {
  const gm = await table.join("gm");
  const tokens = ["A", "B", "C"].map((name, x) => ({ name, x, y: 2 }));
  await stage(gm, mage([HEX]), mage([], { name: "Twin", owner: "player2", tokens }));
  const gm2 = await table.join("gm2");
  const player = await joinLoaded(table, "player1");

  const card = await cast(player, "Mage", "Hex", "A", "B", "C");
  await expect.poll(() => stateOf(gm2, "B")).toMatchObject({ health: 15, effects: ["Hex"] });

  const undone = await Promise.all([undo(gm, card), undo(gm2, card)]);
  expect(undone).toContain(true);
  await expect.poll(() => outcomeOf(player, card)).toBe("undone");
  expect(await stateOf(player, "C")).toMatchObject({ health: 20, effects: [] });
  expect(await powerOf(player, "Mage")).toBe(17);
});

test("one GM in two tabs applies once, and the older tab takes over when the newer closes", async ({
  table,
}) => {
  const older = await table.join("gm");
  await stage(older, mage([BOLT, HEX]), ogre());
  const newer = await table.join("gm");
  const player = await joinLoaded(table, "player1");

  const card = await cast(player, "Mage", "Hex", "Ogre");
  expect(await stateOf(player, "Ogre")).toMatchObject({ health: 95, effects: ["Hex"] });
  expect(table.writes.filter(({ documentName }) => documentName === "ActiveEffect")).toHaveLength(1);
  expect(await undo(older, card)).toBe(true);
  expect(await stateOf(older, "Ogre")).toMatchObject({ health: 100, effects: [] });

  await newer.close();
  await cast(player, "Mage", "Bolt", "Ogre");
  expect([await healthOf(player, "Ogre"), await powerOf(player, "Mage")]).toEqual([95, 15]);
});

test("with no GM a player pays and heals their own, and the rest waits for the GM's click", async ({
  table,
}) => {
  const first = await table.join("gm");
  await stage(first, mage([BOLT, ysystemSpell("Mend", { healing: "3" })]), ogre());
  await play(first, ({ actor }) =>
    actor("Mage")
      .update({ "system.health.value": 16 })
      .then(() => {}),
  );
  await first.close();
  const player = await joinLoaded(table, "player1");
  await expect.poll(() => play(player, ({ game }) => game.users.activeGM)).toBeNull();

  expect(await outcomeOf(player, await cast(player, "Mage", "Mend"))).toBe("applied");
  const card = await cast(player, "Mage", "Bolt", "Ogre");
  await expect(cardOf(player, card)).toContainText("The GM has to apply the rest.");
  expect(await stateOf(player, "Mage")).toMatchObject({ health: 19, power: 13 });

  const gm = await table.join("gm");
  expect(await healthOf(gm, "Ogre")).toBe(100);
  await press(gm, card, "apply");
  await expect.poll(() => outcomeOf(gm, card)).toBe("applied");
  expect([await healthOf(gm, "Ogre"), await powerOf(gm, "Mage")]).toEqual([95, 13]);
});

for (const heir of ["nobody", "a second GM"]) {
  test(`the GM leaves in the middle of a card, with ${heir} to take over`, async ({ table }) => {
    let gm = await table.join("gm");
    await stage(gm, mage([HEX]), ogre());
    const gm2 = heir === "nobody" ? null : await table.join("gm2");
    const player = await joinLoaded(table, "player1");
    const keeper = (await play(gm, ({ game }) => game.user.isActiveGM)) ? gm : gm2!;
    const keeperId = await play(keeper, ({ game }) => game.user.id);

    // The wound is saved, and the keeper's tab closes before its effect is.
    table.holdWrites(
      ({ documentName, userId }) => documentName === "ActiveEffect" && userId === keeperId && !left,
    );
    let left = false;
    const casting = cast(player, "Mage", "Hex", "Ogre");
    await expect.poll(() => healthOf(player, "Ogre")).toBe(95);
    await keeper.close();
    const card = await casting;
    left = true;

    if (!gm2) {
      expect(await outcomeOf(player, card)).toBe("waiting");
      gm = await table.join("gm2");
      await press(gm, card, "apply");
    }
    await expect.poll(() => outcomeOf(player, card)).toBe("applied");
    expect(await stateOf(player, "Ogre")).toMatchObject({ health: 95, effects: ["Hex"] });
    expect(await powerOf(player, "Mage")).toBe(15);
  });
}

test("a target, a spell or a caster is deleted before its card is applied", async ({ table }) => {
  const first = await table.join("gm");
  await stage(first, mage([BOLT]), mage([BOLT], { name: "Doomed" }), ogre(), ogre("Fled"));
  await first.close();
  const player = await joinLoaded(table, "player1");
  await expect.poll(() => play(player, ({ game }) => game.users.activeGM)).toBeNull();
  const cards = [
    await cast(player, "Mage", "Bolt", "Ogre", "Fled"),
    await cast(player, "Doomed", "Bolt", "Ogre"),
  ];

  const gm = await table.join("gm");
  await play(gm, async ({ token, actor, item }) => {
    await token("Fled").delete();
    await item("Mage", "Bolt").delete();
    await actor("Doomed").delete();
  });
  for (const card of cards) {
    await press(gm, card, "apply");
    await expect.poll(() => outcomeOf(gm, card)).toBe("applied");
  }
  expect([await healthOf(gm, "Ogre"), await powerOf(gm, "Mage")]).toEqual([90, 15]);
  await expect(cardOf(gm, cards[0]!)).toContainText("No longer there");
  for (const card of cards) await undo(gm, card);
  expect([await healthOf(gm, "Ogre"), await powerOf(gm, "Mage")]).toEqual([100, 17]);
});

test("a write that fails half-way leaves a way to finish, in a cast and in an undo", async ({ table }) => {
  const gm = await table.join("gm");
  await stage(gm, mage([HEX]), ogre("One"), ogre("Two"));
  const player = await joinLoaded(table, "player1");
  const world = async () => [
    await powerOf(gm, "Mage"),
    ...(await Promise.all(["One", "Two"].map((name) => stateOf(gm, name)))).map(({ health, effects }) => [
      health,
      ...effects,
    ]),
  ];
  const failures = {
    "the cost": ({ documentName, path }: any) => documentName === "Actor" && path.length === 0,
    "a wound": (write: any) => write.action === "update" && toToken(write),
    "an effect": ({ documentName }: any) => documentName === "ActiveEffect",
  };
  for (const [what, write] of Object.entries(failures)) {
    await test.step(what, async () => {
      table.failWrites(write);
      const card = await cast(player, "Mage", "Hex", "One", "Two");
      await expect(cardOf(gm, card)).toContainText("A change could not be saved.");
      await press(gm, card, "apply");
      await expect.poll(() => outcomeOf(gm, card)).toBe("applied");
      expect(await world()).toEqual([15, [95, "Hex"], [95, "Hex"]]);

      table.failWrites(write);
      expect(await undo(gm, card)).toBe(false);
      await expect(cardOf(gm, card)).toContainText("Undo again to finish it.");
      expect(await undo(gm, card)).toBe(true);
      expect(await world()).toEqual([17, [100], [100]]);
    });
  }
});

test("a rewound tracker or clock counts nothing twice", async ({ table }) => {
  const gm = await joinLoaded(table, "gm");
  const burn = {
    against: "agility",
    duration: { value: 10, unit: "rounds" },
    changes: [{ kind: "damagePerTurn", value: "2" }],
  };
  const rite = { castingTime: { value: 10, unit: "rounds" } };
  await stage(gm, mage([ysystemSpell("Burn", burn), ysystemSpell("Rite", rite)]), ogre());
  const now = () =>
    play(gm, ({ actor }) => [actor("Ogre").system.health.value, actor("Mage").system.ongoing.round]);
  await cast(gm, "Mage", "Burn", "Ogre");
  await cast(gm, "Mage", "Rite");

  for (const seconds of [10, -10, 10, 5]) await advanceTime(gm, seconds);
  await expect.poll(now).toEqual([94, 4]);

  await play(gm, async ({ Combat, token, game }) => {
    const combat = await Combat.create({ scene: game.scenes.active.id, active: true });
    const fighters = ["Mage", "Ogre"].map((name, index) => ({
      tokenId: token(name).id,
      sceneId: game.scenes.active.id,
      initiative: 9 - index,
    }));
    await combat.createEmbeddedDocuments("Combatant", fighters);
    await combat.startCombat();
  });
  await expect.poll(now).toEqual([94, 5]);
  const steps = [
    ["nextTurn", 92, 5],
    ["nextTurn", 92, 6],
    ["previousRound", 92, 6],
    ["nextRound", 92, 6],
    ["nextTurn", 90, 6],
  ] as const;
  for (const [step, ...expected] of steps) {
    await play(gm, ({ game }, step) => game.combat[step]().then(() => {}), step);
    await expect.poll(now, { message: step }).toEqual(expected);
  }
});

test("old receipts go only once their cards are settled", async ({ table }) => {
  const gm = await joinLoaded(table, "gm");
  await stage(
    gm,
    mage([ysystemSpell("Spark", { baseCost: 0, damage: "1" })]),
    ogre("Ogre", { health: { value: 900, max: 900 } }),
  );
  const first = await cast(gm, "Mage", "Spark", "Ogre");
  // As after 200 such cards, of which only the first is still in the log.
  await play(gm, ({ actor }) => {
    const [receipt] = actor("Ogre").system.receipts;
    const more = Array.from({ length: 200 }, (_, index) => ({ ...receipt, card: `deleted${index}` }));
    return actor("Ogre")
      .update({ "system.receipts": [receipt, ...more] })
      .then(() => {});
  });
  const last = await cast(gm, "Mage", "Spark", "Ogre");

  expect(await outcomeOf(gm, first)).toBe("settled");
  expect(await play(gm, ({ actor }) => actor("Ogre").system.receipts.length)).toBe(102);
  expect([await undo(gm, first), await undo(gm, last), await healthOf(gm, "Ogre")]).toEqual([
    false,
    true,
    899,
  ]);
});
