// Clicks that were not meant: a second one, or a quick one at the wrong target.
import {
  BOLT,
  DISPEL,
  mage,
  ogre,
  orc,
  RITUAL,
  rounds,
  ward,
  wizard,
  ysystemSpell,
} from "../../support/figures.ts";
import { cardIds, cardsOfKind } from "../support/cards.ts";
import { nextRound, startCombat } from "../support/combat.ts";
import { openPanel } from "../support/panel.ts";
import { cancelRoll, choice, confirmRoll, quickCast, rollDialog, useItem } from "../support/rolls.ts";
import { openSheet, row, running } from "../support/sheets.ts";
import { healthOf, notice, powerOf } from "../support/state.ts";
import { expect, test } from "../support/table.ts";
import { setBar } from "../support/world.ts";

const HEAL = ysystemSpell("Heal", { healing: "3" });

test("a double click casts once, while two clicks or two calls cast twice", async ({ table }) => {
  const { player } = await table.seat([mage([BOLT]), ogre()]);
  await player.target("Ogre");
  player.dice({ d6: Array(10).fill(4) });
  const bolt = row(await openSheet(player, "Mage"), "Bolt").action("useItem");
  await bolt.doubleClick({ shift: true });
  expect(powerOf(player, "Mage")).toBe(15);
  await bolt.click({ shift: true });
  await bolt.click({ shift: true });
  expect(powerOf(player, "Mage")).toBe(11);
  const cast = () => player.api.cast(player.item("Mage", "Bolt"), { dialog: false });
  await player.settle(Promise.all([cast(), cast()]));
  expect(powerOf(player, "Mage")).toBe(7);
});

test("a double click does not confirm the dialog that its first click opened", async ({ table }) => {
  const { player } = await table.seat([mage([BOLT]), ogre()]);
  await row(await openSheet(player, "Mage"), "Bolt")
    .action("useItem")
    .click();
  await rollDialog(player).find('[type="submit"]').click({ count: 2 });
  expect([rollDialog(player).count, cardIds(player)]).toEqual([1, []]);
});

test("a double click acts once on a redrawn card, on Distract and in the panel", async ({ table }) => {
  const { gm, player } = await table.seat([wizard([RITUAL]), orc()]);
  const card = await player.draw(await player.cast("Wizard", "Ritual"));
  await card.button("continue").doubleClick();
  expect(gm.actor("Wizard").system.activeCasting.round).toBe(2);
  await gm.target("Wizard");
  await (await openSheet(gm, "Orc")).action("distract").doubleClick();
  expect(cardsOfKind(gm, "distract")).toHaveLength(1);
  await (await openPanel(gm)).find('[data-seconds="3600"]').doubleClick();
  expect(gm.game.time.worldTime).toBe(3600);
});

test("a dialog that opens by itself leaves the keyboard alone, and one that is asked for takes it", async ({
  table,
}) => {
  const { gm, player } = await table.seat([mage([ysystemSpell("Rite", { castingTime: rounds(2) })])]);
  await startCombat(gm, "Mage");
  await player.cast("Mage", "Rite");
  const sheet = await openSheet(player, "Mage");
  const typing = sheet.find('[name="system.profession"]').element;
  const focused = () => player.globals.document.activeElement;
  typing.focus();
  await nextRound(gm);
  expect(rollDialog(player).count).toBe(1);
  expect(focused() === typing).toBe(true);
  await running(sheet, "casting").action("continueCasting").click();
  expect(focused() === rollDialog(player).find('[type="submit"]').element).toBe(true);
});

test("a casting that becomes ready does not close a dialog that is being filled in", async ({ table }) => {
  const { gm, player } = await table.seat([mage([BOLT, ysystemSpell("Rite", { castingTime: rounds(2) })])]);
  await startCombat(gm, "Mage");
  await player.cast("Mage", "Rite");
  await useItem(player, "Mage", "Bolt");
  await choice(player, "bonus").fill("2");
  await nextRound(gm);
  expect(choice(player, "bonus").value).toBe("2");
  notice(player, "Rite is ready");
});

test.describe("in a new world", () => {
  test.override({ options: { world: {} } });

  test("the welcome does not take the keyboard", async ({ table }) => {
    const gm = await table.join();
    expect(gm.find(".magia-welcome").element.contains(gm.globals.document.activeElement)).toBe(false);
  });
});

test("a quick heal asks before it lands on a foe, and not for a friend or oneself", async ({ table }) => {
  const { gm, player } = await table.seat([mage([HEAL]), mage([], { name: "Friend" }), ogre()]);
  await setBar(gm, "Ogre", 50);
  await player.target("Ogre");
  await useItem(player, "Mage", "Heal", { shift: true });
  expect(rollDialog(player).text).toContain("Ogre is a foe, and this is not an attack.");
  expect(cardIds(player)).toEqual([]);
  await confirmRoll(player, 4, 4);
  expect(healthOf(gm, "Ogre")).toBe(53);
  for (const targets of [["Friend"], []]) {
    await player.target(...targets);
    await quickCast(player, "Mage", "Heal", 4, 4);
  }
});

test("a quick spell or blow at nobody asks, and a macro that says to ask nothing does not", async ({
  table,
}) => {
  const { player } = await table.seat([mage([BOLT, { name: "Staff", type: "ysystemWeapon" }]), ogre()]);
  for (const item of ["Bolt", "Staff"]) {
    await useItem(player, "Mage", item, { shift: true });
    expect(rollDialog(player).text).toContain("No target yet");
    await cancelRoll(player);
  }
  expect(cardIds(player)).toEqual([]);
  expect(await player.cast("Mage", "Bolt")).not.toBeNull();
});

test("a quick dispel at a foe is no help to it, and asks nothing", async ({ table }) => {
  const { gm, player } = await table.seat([
    wizard([DISPEL]),
    orc("Orc", {}, { items: [ward("Skin", { defence: "+2" })] }),
  ]);
  await gm.cast("Orc", "Skin");
  await player.target("Orc");
  await useItem(player, "Wizard", "Dispel", { shift: true });
  expect([rollDialog(player).count, cardsOfKind(gm, "cast").length]).toEqual([0, 2]);
});
