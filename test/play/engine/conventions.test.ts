// What Foundry's users and modules expect of any system.
import { changes, mage, ogre, orc, rounds, ward, wizard, ysystemSpell } from "../../support/figures.ts";
import { openPanel } from "../support/panel.ts";
import { expect, test } from "../support/table.ts";
import { advanceTime, setSetting, update } from "../support/world.ts";

test("@int in any roll means what it does in a spell, and the stored paths still work", async ({ table }) => {
  const { gm } = await table.seat([mage(), wizard([{ name: "Ink", type: "gear" }])]);
  const total = async (formula: string, source: any) =>
    (await new gm.globals.Roll(formula, source.getRollData()).evaluate()).total;
  expect(await total("@int", gm.actor("Mage"))).toBe(4);
  expect(await total("@int + @attributes.int + @defence", gm.actor("Wizard"))).toBe(3 + 17 + 10);
  expect(await total("@int + @quantity", gm.item("Wizard", "Ink"))).toBe(4);
});

test("preparing an actor again, with no reset, changes nothing", async ({ table }) => {
  const boon = ysystemSpell("Boon", { duration: rounds(9), changes: changes({ agility: "+2", int: "+1" }) });
  const shield = { name: "Shield", type: "ysystemArmour", system: { kind: "shield" } };
  const { gm } = await table.seat([
    mage([boon, shield]),
    wizard([ward("Shell", { defence: "+2" })]),
    ogre(),
    orc(),
  ]);
  for (const [caster, spell, target] of [
    ["Mage", "Boon", "Mage"],
    ["Mage", "Boon", "Ogre"],
    ["Wizard", "Shell", "Wizard"],
    ["Wizard", "Shell", "Orc"],
  ] as const) {
    gm.dice(caster === "Mage" ? { d6: [5, 5] } : { d20: [15] });
    await gm.cast(caster, spell, target);
    const actor = gm.actor(target);
    expect(actor.effects.size).toBe(1);
    const numbers = () => JSON.stringify({ ...actor.system.toObject(false), defence: actor.system.defence });
    const once = numbers();
    actor.prepareData();
    actor.prepareData();
    expect(numbers(), target).toBe(once);
  }
});

test("the skull covers a dead token until it is healed, and never one that is only unconscious", async ({
  table,
}) => {
  const { gm } = await table.seat([ogre(), orc()]);
  const overlays = (name: string) =>
    gm.actor(name).effects.filter(({ flags }: any) => flags.core?.overlay).length;
  for (const name of ["Ogre", "Orc"]) await update(gm, name, { "system.health.value": 0 });
  expect([overlays("Ogre"), overlays("Orc")]).toEqual([1, 0]);
  await update(gm, "Ogre", { "system.health.value": 1 });
  expect(overlays("Ogre")).toBe(0);
});

test("Foundry's round is as long as that of the world's rule set", async ({ table }) => {
  const { gm, player } = await table.seat([mage(), wizard()]);
  expect(player.globals.CONFIG.time.roundTime).toBe(6);
  for (const name of ["Mage", "Wizard"]) {
    const { id, roundSeconds } = gm.actor(name).system.rules;
    await setSetting(gm, "ruleSets", id);
    expect(player.globals.CONFIG.time.roundTime).toBe(roundSeconds);
  }
});

test("the panel follows the world's calendar, and counts days while it has no year", async ({ table }) => {
  const gm = await table.join();
  const clock = (await openPanel(gm)).find(".magia-clock");
  await advanceTime(gm, 40 * 86_400 + 3661);
  expect(clock.text).toBe("Day 41 01:01:01");
  const days = { daysPerYear: 60, hoursPerDay: 10, minutesPerHour: 100, secondsPerMinute: 100 };
  const values = ["Thaw", "Frost"].map((name) => ({ name, days: 30 }));
  for (const [months, text] of [
    [{ values }, "5 Frost 1492"],
    [null, "Day 35, year 1492"],
  ] as const) {
    gm.globals.CONFIG.time.worldCalendarConfig = { years: { yearZero: 1492 }, months, days };
    await advanceTime(gm, 1);
    expect(clock.text).toMatch(new RegExp(`^${text} 05:96:6[23]$`));
  }
});
