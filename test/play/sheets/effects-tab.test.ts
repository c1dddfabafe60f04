import { changes, mage, ogre, rounds, wizard, ysystemSpell } from "../../support/figures.ts";
import { figure, openSheet, running, showTab } from "../support/sheets.ts";
import { effectsOf, notice } from "../support/state.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "../support/table.ts";
import { rollMode, update } from "../support/world.ts";

async function openEffects(tab: Tab, name: string) {
  const sheet = await openSheet(tab, name);
  await showTab(sheet, "effects");
  return sheet;
}

const hex = (more = {}) =>
  ysystemSpell("Hex", { duration: rounds(9), changes: changes({ agility: "-2" }), ...more });

test("a player creates, edits, switches off and deletes an effect, which stays off the first tab", async ({
  table,
}) => {
  const { player } = await table.seat([wizard()]);
  const sheet = await openEffects(player, "Wizard");
  const [key] = /system\.[\w.]+\w/.exec(sheet.find('[data-shelf="effects"] > .magia-hint').text)!;
  await sheet.action("createEffect").click();
  const form = player.find(".active-effect-config");
  await form.labelled("Name").fill("Ring");
  await form.labelled("Attribute Key").fill(key);
  await form.labelled("Effect Value").fill(2);
  await form.find('[type="submit"]').click();
  expect([figure(sheet, "defence"), running(sheet, "effect").count]).toEqual(["12", 0]);

  await sheet.action("editEffect").click();
  await form.labelled("Effect Value").first.fill(3);
  await form.find('[type="submit"]').click();
  expect(figure(sheet, "defence")).toBe("13");
  await sheet.action("toggleEffect").click();
  expect([figure(sheet, "defence"), sheet.find("[data-effect]").text]).toEqual(["10", "Ring Switched off"]);
  await sheet.action("toggleEffect").click();
  expect(figure(sheet, "defence")).toBe("13");

  for (const [answer, left] of [
    ["no", ["Ring"]],
    ["yes", []],
  ] as const) {
    await sheet.action("deleteEffect").click();
    await player.answer(answer);
    expect(effectsOf(player, "Wizard")).toEqual(left);
  }
});

test("an item's effect is listed with its item, and a condition is not listed", async ({ table }) => {
  const cloak = { name: "Cloak", type: "gear", effects: [{ name: "Shade", transfer: true }] };
  const { gm, player } = await table.seat([wizard([cloak])]);
  await update(gm, "Wizard", { "system.health.value": 0 });
  const sheet = await openEffects(player, "Wizard");
  expect(sheet.find("[data-effect]").texts).toEqual(["Shade Cloak"]);
  await sheet.action("toggleEffect").click();
  expect(player.item("Wizard", "Cloak").effects.getName("Shade").disabled).toBe(true);
});

test("a spell can be switched off by its bearer, unless it is a lock-out", async ({ table }) => {
  const witches = [
    ogre("Witch", { casting: { dice: 2 }, power: { max: 20 } }, { items: [hex({ noRecast: true })] }),
  ];
  const { gm, player } = await table.seat([mage([{ ...hex(), name: "Own" }]), ...witches]);
  for (const [tab, caster, spell] of [
    [gm, "Witch", "Hex"],
    [player, "Mage", "Own"],
  ] as const) {
    tab.dice({ d6: [5, 5] });
    await tab.cast(caster, spell, "Mage");
  }
  const sheet = await openEffects(player, "Mage");
  await sheet.find("[data-effect]", "Own").action("toggleEffect").click();
  expect(figure(sheet, "agility")).toBe("2");
  expect(running(sheet, "effect").texts.filter((text) => text.includes("Switched off"))).toHaveLength(1);

  expect(sheet.find("[data-effect]", "Hex").find("button").count).toBe(0);
  await player.settle(player.actor("Mage").effects.getName("Hex").update({ disabled: true }));
  notice(player, "Only the GM or its caster can end Hex.");
  expect(figure(sheet, "agility")).toBe("2");
  await (await openEffects(gm, "Mage")).find("[data-effect]", "Hex").action("toggleEffect").click();
  expect(figure(sheet, "agility")).toBe("4");
});

test("switching a private spell off does not float its name over the token", async ({ table }) => {
  const { gm, player } = await table.seat([mage([hex()])]);
  await rollMode(player, "gm");
  player.dice({ d6: [5, 5] });
  await player.cast("Mage", "Hex", "Mage");
  const animated: unknown[] = [];
  gm.globals.Hooks.on("updateActiveEffect", (_effect: object, changed: object, options: any) => {
    if ("disabled" in changed) animated.push(options.animate);
  });
  await (await openEffects(player, "Mage")).action("toggleEffect").click();
  expect(animated).toEqual([false]);
});
