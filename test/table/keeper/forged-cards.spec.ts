import type { Page } from "@playwright/test";
import { outcomeOf, press } from "../support/cards.ts";
import { BOLT, mage, ogre } from "../support/figures.ts";
import { cast, play, stage, undo } from "../support/play.ts";
import { healthOf, powerOf, stateOf } from "../support/state.ts";
import { dice, expect, type Table, test } from "../support/table.ts";

async function begin(table: Table) {
  const gm = await table.join("gm");
  await stage(gm, mage([BOLT]), mage([BOLT], { name: "Rival", owner: "player2" }), ogre(), ogre("Boss"));
  const player = await table.join("player1");
  await dice(player, { d6: [4, 4] });
  return { gm, player, card: await cast(player, "Mage", "Bolt", "Ogre") };
}

/** Posts a copy of a card with some facts changed, where `@Name` stands for that token's actor. */
async function forge(player: Page, card: string, changes: object) {
  const id = await play(
    player,
    async ({ game, ChatMessage, actor, foundry }, [id, text]) => {
      const changes = JSON.parse(text.replace(/@(\w+)/g, (_: string, name: string) => actor(name).uuid));
      const { system, type } = game.messages.get(id).toObject();
      const forged = foundry.utils.mergeObject(system, { outcome: { state: "pending" }, ...changes });
      return (await ChatMessage.create({ type, system: forged })).id;
    },
    [card, JSON.stringify(changes)],
  );
  await expect.poll(() => outcomeOf(player, id)).not.toBe("pending");
  return id;
}

const edit = (page: Page, card: string, system: object) =>
  play(
    page,
    ({ game }, [id, system]) =>
      game.messages
        .get(id)
        .update({ system })
        .then(() => {}),
    [card, system],
  );

test("a forged card cannot act for an actor that its author does not own", async ({ table }) => {
  const { gm, player, card } = await begin(table);
  await play(gm, ({ actor }) =>
    actor("Rival")
      .update({ "system.power.value": 5 })
      .then(() => {}),
  );
  const forgeries = [
    { actor: "@Rival", token: "" },
    { actor: "@Ogre", token: "", kind: "tick" },
    { actor: "", token: "", kind: "sleep", hours: 8, targets: [{ actor: "@Rival" }] },
  ];
  for (const changes of forgeries)
    expect(await outcomeOf(player, await forge(player, card, changes))).toBe("void");
  for (const actor of ["", "Actor.nobodyAtAll0000"]) {
    const orphan = await forge(player, card, { actor, token: "" });
    await edit(player, orphan, {
      rerolled: true,
      revision: 1,
      outcome: { lines: [{ actor: "", state: "applied" }] },
    });
    await expect
      .poll(() => play(player, ({ game }, id) => game.messages.get(id).system.outcome.revision, orphan))
      .toBe(1);
    expect(await outcomeOf(player, orphan)).toBe("waiting");
  }
  expect([await powerOf(gm, "Rival"), await healthOf(gm, "Ogre")]).toEqual([5, 95]);
});

test("a player's edits undo nothing, and do not keep the GM from undoing", async ({ table }) => {
  const { gm, player, card } = await begin(table);
  expect(await undo(player, card)).toBe(false);
  await edit(player, card, { order: { id: "forged", action: "undo", targets: [] } });
  await edit(player, card, { faces: [1, 2], rerolled: true, revision: 1 });
  await expect
    .poll(() => play(player, ({ game }, id) => game.messages.get(id).system.outcome.revision, card))
    .toBe(1);
  await edit(player, card, { targets: [], outcome: { state: "undone", lines: [] } });
  await expect.poll(() => outcomeOf(gm, card)).toBe("undone");
  expect([await healthOf(gm, "Ogre"), await powerOf(gm, "Mage")]).toEqual([95, 15]);

  await press(gm, card, "undo");
  await expect.poll(async () => [await healthOf(gm, "Ogre"), await powerOf(gm, "Mage")]).toEqual([100, 17]);
});

test("an undone card cannot be brought back by its author", async ({ table }) => {
  const { gm, player, card } = await begin(table);
  await undo(gm, card);
  const boss = await play(gm, ({ actor }) => actor("Boss").uuid);
  await edit(player, card, {
    targets: [{ actor: boss }],
    rerolled: true,
    revision: 1,
    outcome: { state: "applied" },
  });
  await expect.poll(() => outcomeOf(player, card)).toBe("undone");
  expect([await healthOf(gm, "Boss"), await powerOf(gm, "Mage")]).toEqual([100, 17]);
});

test("the GM's client writes only a spell's own kinds of change", async ({ table }) => {
  const { gm, player, card } = await begin(table);
  const spells = [
    { changes: [{ kind: "../ownership.default", value: "3" }] },
    { changes: [{ kind: "status", value: "dead" }] },
    { changes: [{ kind: "damagePerTurn", value: "1d6[<b>]" }] },
    { summons: [{ uuid: "@Boss", name: "Boss", count: 21 }] },
  ];
  for (const spell of spells)
    expect(await outcomeOf(player, await forge(player, card, { spell }))).toBe("void");
  await expect(gm.locator("#chat").getByText("Its data are not valid.")).toHaveCount(spells.length);

  const lines = [
    { actor: "@Boss", state: "applied", pools: { health: -50 }, gained: [], lost: [], notes: [] },
  ];
  const claimed = await forge(player, card, { targets: [], outcome: { state: "pending", lines } });
  await undo(gm, claimed);
  expect(await stateOf(gm, "Boss")).toMatchObject({ health: 100, effects: [] });

  // A copy of the GM's hidden actor would show its owner everything, so it needs the GM's word.
  const uuid = await play(gm, ({ game }) => game.actors.getName("Boss").uuid);
  const summons = await forge(player, card, {
    targets: [],
    spell: { summons: [{ uuid, name: "Boss", count: 1 }] },
  });
  expect(await outcomeOf(player, summons)).toBe("waiting");
  await dice(player, { d6: [1, 2] });
  const failed = await cast(player, "Mage", "Bolt");
  const spell = { summons: [{ uuid, name: "Boss", count: 1 }] };
  await edit(player, failed, { spell, faces: [5, 5], rerolled: true, revision: 1 });
  await expect.poll(() => outcomeOf(player, failed)).toBe("waiting");
  expect(await play(gm, ({ game }) => game.scenes.active.tokens.size)).toBe(4);
});
