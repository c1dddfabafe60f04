// What cannot work is refused before any die is thrown or anything is paid.
import {
  changes,
  d20Spell,
  mage,
  mageWith,
  ogre,
  orc,
  rounds,
  wizard,
  ysystemSpell,
} from "../../support/figures.ts";
import { rollDialog, use } from "../support/rolls.ts";
import { openSheet, row, showTab } from "../support/sheets.ts";
import { healthOf, notice, powerOf, stateOf } from "../support/state.ts";
import { expect, test } from "../support/table.ts";
import { advanceTime, give, shipped, update } from "../support/world.ts";

test("a summons is refused if what it calls is missing or of the other rule set", async ({ table }) => {
  const { gm, player } = await table.seat([mage()]);
  const gone = [
    "Actor.missing000000001",
    "Compendium.magia.actors-en.Actor.missing000000001",
    "Compendium.no.pack.Actor.missing000000001",
  ];
  for (const [index, uuid] of [...gone, shipped(gm, "actors-sk", "Vlk").uuid].entries()) {
    await give(
      gm,
      "Mage",
      ysystemSpell(`Call ${index}`, {
        duration: rounds(2),
        summons: [{ uuid, name: `Beast ${index}`, count: 1 }],
      }),
    );
    expect(await player.cast("Mage", `Call ${index}`)).toBeNull();
    notice(player, `summons Beast ${index}, which is missing`);
  }
  expect([powerOf(gm, "Mage"), gm.game.messages.size]).toEqual([17, 0]);
});

test("an item on a compendium's actor can be summoned", async ({ table }) => {
  const { gm, player } = await table.seat([wizard()]);
  const wolf = await gm.globals.fromUuid(shipped(gm, "actors-sk", "Vlk").uuid);
  const { uuid, name } = wolf.items.getName("Vlčie tesáky");
  await give(
    gm,
    "Wizard",
    d20Spell("Fangs", { category: "summoning", duration: rounds(2), summons: [{ uuid, name, count: 1 }] }),
  );
  await player.cast("Wizard", "Fangs");
  expect(stateOf(gm, "Wizard").items).toEqual(["Fangs", name]);
});

test("damage each turn that would divide by an attribute of 0 is refused", async ({ table }) => {
  const burn = ysystemSpell("Burn", { duration: rounds(3), changes: changes({ damagePerTurn: "6/@car" }) });
  const { gm, player } = await table.seat([mageWith({ attributes: { car: 0, int: 4 } }, [burn]), ogre()]);
  const power = powerOf(gm, "Mage");
  expect(await player.cast("Mage", "Burn", "Ogre")).toBeNull();
  notice(player, "could divide by 0");
  expect([powerOf(gm, "Mage"), gm.game.messages.size]).toEqual([power, 0]);
});

test("the dead neither reroll, hand a dose over nor sleep, and nobody rerolls ten days later", async ({
  table,
}) => {
  const brew = ysystemSpell("Salve", { potion: true, healing: "1", expiry: { value: 30, unit: "days" } });
  const { gm, player } = await table.seat([mage([brew]), mage([], { name: "Ally" })], { chat: true });
  player.dice({ d6: [4, 4, 1, 2] });
  await player.cast("Mage", "Salve");
  const failed = await player.cast("Mage", "Salve");
  const offersReroll = async () => {
    await player.settle(player.globals.ui.chat.updateMessage(player.game.messages.get(failed)));
    return player.card(failed).button("reroll").count > 0;
  };
  expect(await offersReroll()).toBe(true);
  await update(gm, "Mage", { "system.health.value": 0 });
  expect(await offersReroll()).toBe(false);

  const cards = gm.game.messages.size;
  const sheet = await openSheet(player, "Mage");
  await showTab(sheet, "gear");
  await row(sheet, "Salve").action("giveDose").click();
  await player.answer("ok");
  expect(await player.settle(player.api.sleep([player.actor("Mage")], 8))).toBeNull();
  expect(player.notifications("warning")).toEqual([
    expect.stringContaining("Mage"),
    expect.stringContaining("Mage"),
  ]);
  expect([gm.game.messages.size, stateOf(gm, "Ally").items, powerOf(gm, "Mage")]).toEqual([cards, [], 13]);

  await update(gm, "Mage", { "system.health.value": 20 });
  expect(await offersReroll()).toBe(true);
  await advanceTime(gm, 10 * 86_400);
  await player.card(failed).button("die").first.click();
  await player.card(failed).button("reroll").click();
  expect([gm.game.messages.get(failed).system.revision, await offersReroll()]).toEqual([0, false]);
});

test("a summoned sword that expires while its dialog is open does not strike", async ({ table }) => {
  const { gm, player } = await table.seat([wizard(), orc()]);
  const summons = [shipped(gm, "gear-sk", "Žeravý meč")];
  await give(gm, "Wizard", d20Spell("Call", { category: "summoning", duration: rounds(2), summons }));
  await player.cast("Wizard", "Call");
  await use(player, "Wizard", "Žeravý meč", "Orc");
  await advanceTime(gm, 12);
  player.dice({ d20: [19] });
  const button = rollDialog(player).find('[type="submit"]');
  if (!button.isDisabled) await button.click();
  expect([...player.notifications("warning"), ...rollDialog(player).texts].join()).toContain(
    "Žeravý meč is no longer there.",
  );
  expect([healthOf(gm, "Orc"), gm.game.messages.size]).toEqual([40, 1]);
});
