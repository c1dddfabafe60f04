// All that waits can be found and finished, with or without its chat message.
import { BOLT, mage, ogre, orc, RITUAL, wizard } from "../../support/figures.ts";
import { cardsOfKind } from "../support/cards.ts";
import { nextRound, nextTurn, startCombat } from "../support/combat.ts";
import { openPanel } from "../support/panel.ts";
import { rollDialog, submit } from "../support/rolls.ts";
import { openSheet, running } from "../support/sheets.ts";
import { healthOf, notice, powerOf } from "../support/state.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "../support/table.ts";
import type { View } from "../support/view.ts";
import { advanceTime, setBar } from "../support/world.ts";

const listed = (panel: View, kind: string) => panel.find(`[data-waiting="${kind}"]`);
const checksOf = (tab: Tab) => tab.actor("Wizard").system.checks;
const clearChat = (gm: Tab) => gm.settle(gm.globals.ChatMessage.deleteDocuments([], { deleteAll: true }));

async function woundCaster(gm: Tab, player: Tab) {
  await player.cast("Wizard", "Ritual");
  await setBar(gm, "Wizard", "-3");
  await clearChat(gm);
}

test("a GM who logs in is told of waiting cards, and the panel finishes them though the chat is cleared", async ({
  table,
}) => {
  const { gm, player } = await table.seat([mage([BOLT]), ogre()]);
  await gm.close();
  player.dice({ d6: [4, 4, 4, 4] });
  for (let cast = 0; cast < 2; cast++) await player.cast("Mage", "Bolt", "Ogre");
  await gm.load();
  notice(gm, "Waiting for you: Bolt (Mage), Bolt (Mage).");
  const panel = await openPanel(gm);
  await clearChat(gm);
  expect(listed(panel, "card").texts).toEqual(
    Array(2).fill(expect.stringContaining("deleted from the chat")),
  );
  await listed(panel, "card").first.action("applyCard").click();
  await listed(panel, "card").action("undoCard").click();
  expect([healthOf(gm, "Ogre"), powerOf(gm, "Mage")]).toEqual([95, 15]);
  expect(panel.find(".magia-waiting").isShown).toBe(false);
});

test("a card is listed only once its keeper is overdue with it", async ({ table }) => {
  const { gm, player } = await table.seat([mage([BOLT]), ogre()]);
  expect([gm.notifications(), player.notifications()]).toEqual([[], []]);
  const panel = await openPanel(gm);
  const release = table.holdWrites(({ documentName }) => documentName === "Actor");
  void player.cast("Mage", "Bolt", "Ogre");
  await table.advanceTimers(500);
  expect(listed(panel, "card").count).toBe(0);
  await table.advanceTimers(3000);
  expect(listed(panel, "card").count).toBe(1);
  release();
  await table.settled();
  expect(listed(panel, "card").count).toBe(0);
});

test("the panel sets a check's difficulty, and rolls or waives it", async ({ table }) => {
  const { gm, player } = await table.seat([wizard([RITUAL]), orc()]);
  const panel = await openPanel(gm);
  await woundCaster(gm, player);
  const check = listed(panel, "check");
  expect(check.text).toContain("Concentration (Wizard) after a wound of 3");
  await check.find("input").fill("17");
  await setBar(gm, "Orc", "-1");
  await check.find("input").key("Enter");
  expect([checksOf(gm)[0].difficulty, gm.game.time.worldTime]).toEqual([17, 0]);
  gm.dice({ d20: [19] });
  await check.action("rollCheck").click({ shift: true });
  expect([check.count, cardsOfKind(gm, "check").length]).toEqual([0, 1]);
  await setBar(gm, "Wizard", "-3");
  await check.action("waiveCheck").click();
  expect([check.count, checksOf(gm)]).toEqual([0, []]);
});

test("the panel finishes a ready casting", async ({ table }) => {
  const { gm, player } = await table.seat([wizard([RITUAL]), orc()]);
  await player.cast("Wizard", "Ritual");
  await player.close();
  const panel = await openPanel(gm);
  expect(listed(panel, "casting").count).toBe(0);
  await advanceTime(gm, 60);
  expect(rollDialog(gm).count).toBe(0);
  await gm.target("Orc");
  await listed(panel, "casting").action("finishCasting").click();
  await submit(gm, "cast", { d20: [15] });
  expect([healthOf(gm, "Orc"), listed(panel, "casting").count]).toEqual([33, 0]);
});

test("a spell that a player writes is being learned until the GM marks it, and the GM's own is not", async ({
  table,
}) => {
  const { gm, player } = await table.seat([mage()]);
  const panel = await openPanel(gm);
  const learning = () => gm.actor("Mage").items.map(({ system }) => system.learning);
  for (const tab of [player, gm])
    await (await openSheet(tab, "Mage")).find('[data-action="createItem"][data-type="ysystemSpell"]').click();
  expect(learning()).toEqual([true, false]);
  await listed(panel, "learning").action("markLearned").click();
  expect([learning(), listed(panel, "learning").count]).toEqual([[false, false], 0]);
});

test("the sheet confirms, rolls and waives a check whose prompt is gone", async ({ table }) => {
  const { gm, player } = await table.seat([wizard([RITUAL])]);
  await woundCaster(gm, player);
  const mine = running(await openSheet(player, "Wizard"), "check");
  const theirs = running(await openSheet(gm, "Wizard"), "check");
  expect([mine.find("button").texts, mine.action("rollCheck").isDisabled]).toEqual([["Roll"], true]);
  await theirs.find("input").fill("12");
  await theirs.action("confirmCheck").click();
  expect(mine.text).toContain("difficulty 12");
  player.dice({ d20: [19] });
  await mine.action("rollCheck").click({ shift: true });
  expect([checksOf(gm), cardsOfKind(gm, "check").length]).toEqual([[], 1]);
  await setBar(gm, "Wizard", "-3");
  await theirs.action("waiveCheck").click();
  expect([checksOf(gm), gm.actor("Wizard").system.activeCasting.name]).toEqual([[], "Ritual"]);
});

test("once the GM has left, the sheet lets a player roll, and only its owner is told at login", async ({
  table,
}) => {
  const { gm, player } = await table.seat([wizard([RITUAL])]);
  await woundCaster(gm, player);
  const roll = running(await openSheet(player, "Wizard"), "check").action("rollCheck");
  await gm.close();
  expect(roll.isDisabled).toBe(false);
  await player.reload();
  notice(player, "Waiting for you: Concentration (Wizard).");
  expect((await table.join("player2")).notifications()).toEqual([]);
});

test("a ready casting prompts its player, or the GM for an NPC, though its card is gone", async ({
  table,
}) => {
  const { gm, player } = await table.seat([wizard([RITUAL]), orc("Orc", {}, { items: [RITUAL] })]);
  await startCombat(gm, "Wizard", "Orc");
  await player.cast("Wizard", "Ritual");
  await gm.cast("Orc", "Ritual");
  await clearChat(gm);
  for (let round = 0; round < 2; round++) await nextRound(gm);
  await nextTurn(gm);
  expect([player, gm].map((tab) => rollDialog(tab).find(".magia-heading p").texts)).toEqual([
    ["Wizard"],
    ["Orc"],
  ]);
});
