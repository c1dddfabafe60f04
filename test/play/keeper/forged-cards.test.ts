import { BOLT, mage, ogre } from "../../support/figures.ts";
import { outcomeOf } from "../support/cards.ts";
import { healthOf, powerOf, sees } from "../support/state.ts";
import type { Tab } from "../support/tab.ts";
import { expect, type Table, test } from "../support/table.ts";
import { update } from "../support/world.ts";

async function begin(table: Table) {
  const rival = mage([BOLT], { name: "Rival", owner: "player2" });
  const { gm, player } = await table.seat([mage([BOLT]), rival, ogre(), ogre("Boss")], { chat: true });
  player.dice({ d6: [4, 4] });
  return { gm, player, card: await player.cast("Mage", "Bolt", "Ogre") };
}

/** Posts a copy of a card with some facts changed. */
async function forge(player: Tab, card: string, changes: object) {
  const { ChatMessage, foundry } = player.globals;
  const { system, type } = player.game.messages.get(card).toObject();
  const forged = foundry.utils.mergeObject(system, { outcome: { state: "pending" }, ...changes });
  const { id } = await player.settle(ChatMessage.create({ type, system: forged }));
  expect(outcomeOf(player, id)).not.toBe("pending");
  return id;
}

const edit = (tab: Tab, card: string, system: object) =>
  tab.settle(tab.game.messages.get(card).update({ system }));

const revisionKept = (tab: Tab, card: string) => tab.game.messages.get(card).system.outcome.revision;

test("a forged card cannot act for an actor that its author does not own", async ({ table }) => {
  const { gm, player, card } = await begin(table);
  await update(gm, "Rival", { "system.power.value": 5 });
  const forgeries = [
    { actor: gm.actor("Rival").uuid, token: "" },
    { actor: gm.actor("Ogre").uuid, token: "", kind: "tick" },
    { actor: "", token: "", kind: "sleep", hours: 8, targets: [{ actor: gm.actor("Rival").uuid }] },
  ];
  for (const changes of forgeries) expect(outcomeOf(player, await forge(player, card, changes))).toBe("void");
  for (const actor of ["", "Actor.nobodyAtAll0000"]) {
    const orphan = await forge(player, card, { actor, token: "" });
    await edit(player, orphan, {
      rerolled: true,
      revision: 1,
      outcome: { lines: [{ actor: "", state: "applied" }] },
    });
    expect(revisionKept(player, orphan)).toBe(1);
    expect(outcomeOf(player, orphan)).toBe("waiting");
  }
  expect([powerOf(gm, "Rival"), healthOf(gm, "Ogre")]).toEqual([5, 95]);
});

test("a player's edits undo nothing, and do not keep the GM from undoing", async ({ table }) => {
  const { gm, player, card } = await begin(table);
  expect(await player.undo(card)).toBe(false);
  await edit(player, card, { order: { id: "forged", action: "undo", targets: [] } });
  await edit(player, card, { faces: [1, 2], rerolled: true, revision: 1 });
  expect(revisionKept(player, card)).toBe(1);
  await edit(player, card, { targets: [], outcome: { state: "undone", lines: [] } });
  expect(outcomeOf(gm, card)).toBe("undone");
  expect([healthOf(gm, "Ogre"), powerOf(gm, "Mage")]).toEqual([95, 15]);

  await gm.press(card, "undo");
  expect([healthOf(gm, "Ogre"), powerOf(gm, "Mage")]).toEqual([100, 17]);
});

test("an undone card cannot be brought back by its author", async ({ table }) => {
  const { gm, player, card } = await begin(table);
  await gm.undo(card);
  await edit(player, card, {
    targets: [{ actor: gm.actor("Boss").uuid }],
    rerolled: true,
    revision: 1,
    outcome: { state: "applied" },
  });
  expect(outcomeOf(player, card)).toBe("undone");
  expect([healthOf(gm, "Boss"), powerOf(gm, "Mage")]).toEqual([100, 17]);
});

test("the GM's client writes only a spell's own kinds of change", async ({ table }) => {
  const { gm, player, card } = await begin(table);
  const boss = gm.actor("Boss").uuid;
  const spells = [
    { changes: [{ kind: "../ownership.default", value: "3" }] },
    { changes: [{ kind: "status", value: "dead" }] },
    { changes: [{ kind: "damagePerTurn", value: "1d6[<b>]" }] },
    { summons: [{ uuid: boss, name: "Boss", count: 21 }] },
  ];
  for (const spell of spells) expect(outcomeOf(player, await forge(player, card, { spell }))).toBe("void");
  expect(gm.find("#chat > li", "Its data are not valid.").count).toBe(spells.length);

  const lines = [{ actor: boss, state: "applied", pools: { health: -50 }, gained: [], lost: [], notes: [] }];
  const claimed = await forge(player, card, { targets: [], outcome: { state: "pending", lines } });
  await gm.undo(claimed);
  sees(gm, "Boss", { health: 100, effects: [] });

  // A copy of the GM's hidden actor would show its owner everything, so it needs the GM's word.
  const spell = { summons: [{ uuid: gm.game.actors.getName("Boss").uuid, name: "Boss", count: 1 }] };
  expect(outcomeOf(player, await forge(player, card, { targets: [], spell }))).toBe("waiting");
  player.dice({ d6: [1, 2] });
  const failed = await player.cast("Mage", "Bolt");
  await edit(player, failed, { spell, faces: [5, 5], rerolled: true, revision: 1 });
  expect(outcomeOf(player, failed)).toBe("waiting");
  expect(gm.game.scenes.active.tokens.size).toBe(4);
});
