import { drawn } from "./support/page.ts";
import * as p from "./support/play.ts";
import { expect, test } from "./support/table.ts";

const { BOLT, mage, ogre, ysystemSpell } = p;
const HEX = ysystemSpell("Hex", {
  against: "agility",
  damage: "5",
  duration: { value: 1, unit: "hours" },
  changes: [{ kind: "composure", value: "-2" }],
});

/** Every die shows 4, so each of these spells hits. */
const loaded = (page: any) => p.play(page, ({ CONFIG }) => void (CONFIG.Dice.randomUniform = () => 0.4));
const toToken = ({ path, documentName }: any) => documentName === "Token" || path.includes("Token");

async function press(page: any, card: string, action: string) {
  await drawn(page);
  await p.buttonOf(page, card, action).click();
}

async function seat(table: any, user: string, options = {}) {
  const page = await table.join(user, options);
  await loaded(page);
  return page;
}

test("two players race for one caster's last Power", async ({ table }) => {
  const gm = await table.join("gm");
  await p.stage(gm, mage([BOLT]), ogre());
  await p.play(gm, ({ actor }) =>
    actor("Mage")
      .update({ "ownership.default": 3, "system.power.value": 2 })
      .then(() => {}),
  );
  const players = [await seat(table, "player1"), await seat(table, "player2")];

  const release = table.holdWrites(({ documentName }) => documentName === "Actor");
  const casts = players.map((player) => p.cast(player, "Mage", "Bolt", "Ogre"));
  await expect.poll(() => p.play(gm, ({ game }) => game.messages.size)).toBe(2);
  release();
  const cards = await Promise.all(casts);

  expect((await Promise.all(cards.map((card) => p.outcomeOf(gm, card)))).sort()).toEqual(["applied", "void"]);
  expect(await p.stateOf(gm, "Mage")).toMatchObject({ power: 0, statuses: ["dizzy"] });
  expect(await p.healthOf(gm, "Ogre")).toBe(95);
  await expect(gm.locator('.magia-card[data-state="void"]')).toContainText("no longer enough Power");
});

test("ten casts at one target at once all land, once each", async ({ table }) => {
  const gm = await table.join("gm", { latency: 20 });
  await p.stage(gm, mage([BOLT]), mage([BOLT], { name: "Rival", owner: "player2" }), ogre());
  const casters = [
    [await seat(table, "player1"), "Mage"],
    [await seat(table, "player2"), "Rival"],
  ] as const;
  await Promise.all(
    casters.flatMap(([page, name]) => Array.from({ length: 5 }, () => p.cast(page, name, "Bolt", "Ogre"))),
  );
  expect([await p.healthOf(gm, "Ogre"), await p.powerOf(gm, "Mage"), await p.powerOf(gm, "Rival")]).toEqual([
    50, 7, 7,
  ]);
});

test("scene 11: three linked tokens and two GMs make one effect and one wound", async ({ table }) => {
  const gm = await table.join("gm");
  const tokens = ["A", "B", "C"].map((name, x) => ({ name, x, y: 2 }));
  await p.stage(gm, mage([HEX]), mage([], { name: "Twin", owner: "player2", tokens }));
  const gm2 = await table.join("gm2");
  const player = await seat(table, "player1");

  const card = await p.cast(player, "Mage", "Hex", "A", "B", "C");
  await expect.poll(() => p.stateOf(gm2, "B")).toMatchObject({ health: 15, effects: ["Hex"] });

  const undone = await Promise.all([p.undo(gm, card), p.undo(gm2, card)]);
  expect(undone).toContain(true);
  await expect.poll(() => p.outcomeOf(player, card)).toBe("undone");
  expect(await p.stateOf(player, "C")).toMatchObject({ health: 20, effects: [] });
  expect(await p.powerOf(player, "Mage")).toBe(17);
});

test("one GM in two tabs applies once, and the older tab takes over when the newer closes", async ({
  table,
}) => {
  const older = await table.join("gm");
  await p.stage(older, mage([BOLT, HEX]), ogre());
  const newer = await table.join("gm");
  const player = await seat(table, "player1");

  const card = await p.cast(player, "Mage", "Hex", "Ogre");
  expect(await p.stateOf(player, "Ogre")).toMatchObject({ health: 95, effects: ["Hex"] });
  expect(table.writes.filter(({ documentName }) => documentName === "ActiveEffect")).toHaveLength(1);
  expect(await p.undo(older, card)).toBe(true);
  expect(await p.stateOf(older, "Ogre")).toMatchObject({ health: 100, effects: [] });

  await newer.close();
  await p.cast(player, "Mage", "Bolt", "Ogre");
  expect([await p.healthOf(player, "Ogre"), await p.powerOf(player, "Mage")]).toEqual([95, 15]);
});

test("with no GM a player pays and heals their own, and the rest waits for the GM's click", async ({
  table,
}) => {
  const first = await table.join("gm");
  await p.stage(first, mage([BOLT, ysystemSpell("Mend", { healing: "3" })]), ogre());
  await p.play(first, ({ actor }) =>
    actor("Mage")
      .update({ "system.health.value": 16 })
      .then(() => {}),
  );
  await first.close();
  const player = await seat(table, "player1");
  await expect.poll(() => p.play(player, ({ game }) => game.users.activeGM)).toBeNull();

  expect(await p.outcomeOf(player, await p.cast(player, "Mage", "Mend"))).toBe("applied");
  const card = await p.cast(player, "Mage", "Bolt", "Ogre");
  await expect(p.cardOf(player, card)).toContainText("The GM has to apply the rest.");
  expect(await p.stateOf(player, "Mage")).toMatchObject({ health: 19, power: 13 });

  const gm = await table.join("gm");
  expect(await p.healthOf(gm, "Ogre")).toBe(100);
  await press(gm, card, "apply");
  await expect.poll(() => p.outcomeOf(gm, card)).toBe("applied");
  expect([await p.healthOf(gm, "Ogre"), await p.powerOf(gm, "Mage")]).toEqual([95, 13]);
});

for (const heir of ["nobody", "a second GM"]) {
  test(`the GM leaves in the middle of a card, with ${heir} to take over`, async ({ table }) => {
    let gm = await table.join("gm");
    await p.stage(gm, mage([HEX]), ogre());
    const gm2 = heir === "nobody" ? null : await table.join("gm2");
    const player = await seat(table, "player1");
    const keeper = (await p.play(gm, ({ game }) => game.user.isActiveGM)) ? gm : gm2!;
    const keeperId = await p.play(keeper, ({ game }) => game.user.id);

    // The wound is saved, and the keeper's tab closes before its effect is.
    table.holdWrites(
      ({ documentName, userId }) => documentName === "ActiveEffect" && userId === keeperId && !left,
    );
    let left = false;
    const casting = p.cast(player, "Mage", "Hex", "Ogre");
    await expect.poll(() => p.healthOf(player, "Ogre")).toBe(95);
    await keeper.close();
    const card = await casting;
    left = true;

    if (!gm2) {
      expect(await p.outcomeOf(player, card)).toBe("waiting");
      gm = await table.join("gm2");
      await press(gm, card, "apply");
    }
    await expect.poll(() => p.outcomeOf(player, card)).toBe("applied");
    expect(await p.stateOf(player, "Ogre")).toMatchObject({ health: 95, effects: ["Hex"] });
    expect(await p.powerOf(player, "Mage")).toBe(15);
  });
}

test("a target, a spell or a caster is deleted before its card is applied", async ({ table }) => {
  const first = await table.join("gm");
  await p.stage(first, mage([BOLT]), mage([BOLT], { name: "Doomed" }), ogre(), ogre("Fled"));
  await first.close();
  const player = await seat(table, "player1");
  await expect.poll(() => p.play(player, ({ game }) => game.users.activeGM)).toBeNull();
  const cards = [
    await p.cast(player, "Mage", "Bolt", "Ogre", "Fled"),
    await p.cast(player, "Doomed", "Bolt", "Ogre"),
  ];

  const gm = await table.join("gm");
  await p.play(gm, async ({ token, actor, item }) => {
    await token("Fled").delete();
    await item("Mage", "Bolt").delete();
    await actor("Doomed").delete();
  });
  for (const card of cards) {
    await press(gm, card, "apply");
    await expect.poll(() => p.outcomeOf(gm, card)).toBe("applied");
  }
  expect([await p.healthOf(gm, "Ogre"), await p.powerOf(gm, "Mage")]).toEqual([90, 15]);
  await expect(p.cardOf(gm, cards[0]!)).toContainText("No longer there");
  for (const card of cards) await p.undo(gm, card);
  expect([await p.healthOf(gm, "Ogre"), await p.powerOf(gm, "Mage")]).toEqual([100, 17]);
});

test("a write that fails half-way leaves a way to finish, in a cast and in an undo", async ({ table }) => {
  const gm = await table.join("gm");
  await p.stage(gm, mage([HEX]), ogre("One"), ogre("Two"));
  const player = await seat(table, "player1");
  const world = async () => [
    await p.powerOf(gm, "Mage"),
    ...(await Promise.all(["One", "Two"].map((name) => p.stateOf(gm, name)))).map(({ health, effects }) => [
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
      const card = await p.cast(player, "Mage", "Hex", "One", "Two");
      await expect(p.cardOf(gm, card)).toContainText("A change could not be saved.");
      await press(gm, card, "apply");
      await expect.poll(() => p.outcomeOf(gm, card)).toBe("applied");
      expect(await world()).toEqual([15, [95, "Hex"], [95, "Hex"]]);

      table.failWrites(write);
      expect(await p.undo(gm, card)).toBe(false);
      await expect(p.cardOf(gm, card)).toContainText("Undo again to finish it.");
      expect(await p.undo(gm, card)).toBe(true);
      expect(await world()).toEqual([17, [100], [100]]);
    });
  }
});

test("a rewound tracker or clock counts nothing twice", async ({ table }) => {
  const gm = await seat(table, "gm");
  const burn = {
    against: "agility",
    duration: { value: 10, unit: "rounds" },
    changes: [{ kind: "damagePerTurn", value: "2" }],
  };
  const rite = { castingTime: { value: 10, unit: "rounds" } };
  await p.stage(gm, mage([ysystemSpell("Burn", burn), ysystemSpell("Rite", rite)]), ogre());
  const now = () =>
    p.play(gm, ({ actor }) => [actor("Ogre").system.health.value, actor("Mage").system.ongoing.round]);
  await p.cast(gm, "Mage", "Burn", "Ogre");
  await p.cast(gm, "Mage", "Rite");

  for (const seconds of [10, -10, 10, 5]) await p.play(gm, ({ game }, by) => game.time.advance(by), seconds);
  await expect.poll(now).toEqual([94, 4]);

  await p.play(gm, async ({ Combat, token, game }) => {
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
    await p.play(gm, ({ game }, step) => game.combat[step]().then(() => {}), step);
    await expect.poll(now, { message: step }).toEqual(expected);
  }
});

test("old receipts go only once their cards are settled", async ({ table }) => {
  const gm = await seat(table, "gm");
  await p.stage(
    gm,
    mage([ysystemSpell("Spark", { baseCost: 0, damage: "1" })]),
    ogre("Ogre", { health: { value: 900, max: 900 } }),
  );
  const first = await p.cast(gm, "Mage", "Spark", "Ogre");
  // As after 200 such cards, of which only the first is still in the log.
  await p.play(gm, ({ actor }) => {
    const [receipt] = actor("Ogre").system.receipts;
    const more = Array.from({ length: 200 }, (_, index) => ({ ...receipt, card: `deleted${index}` }));
    return actor("Ogre")
      .update({ "system.receipts": [receipt, ...more] })
      .then(() => {});
  });
  const last = await p.cast(gm, "Mage", "Spark", "Ogre");

  expect(await p.outcomeOf(gm, first)).toBe("settled");
  expect(await p.play(gm, ({ actor }) => actor("Ogre").system.receipts.length)).toBe(102);
  expect([await p.undo(gm, first), await p.undo(gm, last), await p.healthOf(gm, "Ogre")]).toEqual([
    false,
    true,
    899,
  ]);
});
