// What the sheet and the panel show of thresholds and lasting effects.
import { mage, ogre, ward, wizard, ysystemSpell } from "../../support/figures.ts";
import { member, openPanel } from "../support/panel.ts";
import { openSheet, running } from "../support/sheets.ts";
import { effectsOf } from "../support/state.ts";
import { expect, test } from "../support/table.ts";
import { setBar, update } from "../support/world.ts";

test("used thresholds show on the sheet, and one that is cleared asks for its roll again", async ({
  table,
}) => {
  const { gm, player } = await table.seat([mage(), ogre()]);
  const sheet = await openSheet(player, "Mage");
  const owed = () => gm.actor("Mage").system.checks.map(({ amount }) => amount);
  expect(sheet.find(".magia-thresholds").count).toBe(0);
  await setBar(gm, "Mage", 8);
  await update(gm, "Mage", { "system.checks": [], "system.health.value": 20 });
  expect(sheet.find(".magia-thresholds").texts).toEqual(["Health below 16 11"]);
  // The next one slides under the pointer between the two clicks.
  await sheet.find(".magia-thresholds input").first.doubleClick();
  expect(sheet.find(".magia-thresholds").texts).toEqual(["Health below 11"]);
  await setBar(gm, "Mage", 8);
  expect(owed()).toEqual([16]);

  const npc = await openSheet(gm, "Ogre");
  expect(npc.text).not.toContain("Used this game night");
  await update(gm, "Ogre", { "system.marks": ["health:7"] });
  expect(npc.text).toContain("Used this game night Health below 7");
});

test("a lasting effect that is switched off says so on the sheet and in the panel", async ({ table }) => {
  const gm = await table.join();
  await gm.stage(wizard([ward("Skin", { defence: "+2" })]));
  await gm.cast("Wizard", "Skin");
  const rows = [
    running(await openSheet(gm, "Wizard"), "effect"),
    member(await openPanel(gm), "Wizard").find('[data-timer="effect"]'),
  ];
  for (const disabled of [true, false]) {
    await gm.settle(gm.actor("Wizard").effects.getName("Skin").update({ disabled }));
    expect(rows.map(({ text }) => text.includes("Switched off"))).toEqual([disabled, disabled]);
  }
});

test("a lock-out says what it is, and only the GM and its caster are offered its end", async ({ table }) => {
  const cure = ysystemSpell("Cure", { healing: "3", noRecast: true, duration: { value: 1, unit: "days" } });
  const { gm, player } = await table.seat([mage([cure]), mage([], { name: "Friend", owner: "player2" })]);
  const friend = await table.join("player2");
  player.dice({ d6: [4, 4, 4, 4] });
  await player.cast("Mage", "Cure", "Friend");
  await player.cast("Mage", "Cure");
  const borne = running(await openSheet(friend, "Friend"), "effect");
  expect(borne.text).toContain("Cannot be received again while this lasts");
  expect(borne.action("endEffect").count).toBe(0);
  for (const [tab, name] of [
    [gm, "Friend"],
    [player, "Mage"],
  ] as const) {
    await running(await openSheet(tab, name), "effect")
      .action("endEffect")
      .click();
    expect(effectsOf(gm, name)).toEqual([]);
  }
});
