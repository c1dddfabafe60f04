// Hotbar macros, and the calls that macros make.
import { BOLT, mage, ogre, RITUAL, wizard } from "../../support/figures.ts";
import { notice } from "../support/state.ts";
import { cancelRoll, rollDialog } from "../support/rolls.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "../support/table.ts";
import { advanceTime } from "../support/world.ts";

const dose = (name: string, expiresAt: number) => ({
  name,
  type: "ysystemDose",
  system: { identity: name, expiresAt, total: 12, spell: { healing: "1" } },
});
const DOSES = [dose("Balm", 10), dose("Balm", 300), dose("Balm", 200), dose("Tonic", 100)];
const expiries = (tab: Tab) => tab.actor("Mage").items.map(({ system }) => system.expiresAt);

test("a macro for a stack of doses uses the next good one each time", async ({ table }) => {
  const { gm, player } = await table.seat([mage(DOSES)]);
  player.globals.Hooks.call("hotbarDrop", null, { uuid: player.item("Mage", "Balm").uuid }, 1);
  await player.settle();
  const click = () => player.settle(player.game.macros.get(player.game.user.hotbar[1]).execute());
  await advanceTime(gm, 20);
  await click();
  expect(expiries(gm)).toEqual([10, 300, 100]);
  await click();
  expect(expiries(gm)).toEqual([10, 100]);
  await click();
  notice(player, "Balm has spoiled");
});

test("a macro that names only one dose uses it, and then the rest of its stack", async ({ table }) => {
  const { gm, player } = await table.seat([mage(DOSES.slice(1))]);
  const { uuid } = player.item("Mage", "Balm");
  const click = () => player.settle(player.api.use(uuid, { dialog: false }));
  await click();
  expect(expiries(gm)).toEqual([200, 100]);
  await click();
  expect(await click()).toBeNull();
  notice(player, "no longer on a character's sheet");
  expect(expiries(gm)).toEqual([100]);
});

test("null for the options of a call, or for one of them, is as no options", async ({ table }) => {
  const gm = await table.join();
  await gm.stage(mage([BOLT]), ogre(), wizard([RITUAL]));
  const { api } = gm;
  const bolt = gm.item("Mage", "Bolt");
  await gm.target("Ogre");
  await gm.cast("Wizard", "Ritual");
  const each = { dialog: null, targets: null, difficulty: null, passTime: null, dryRun: null, columns: null };
  for (const [index, options] of [null, each].entries()) {
    for (const call of [api.cast, api.use]) {
      void call(bolt, options);
      await gm.settle();
      expect(rollDialog(gm).text).toContain("Ogre");
      await cancelRoll(gm);
    }
    expect(await api.odds(bolt, options)).toEqual(await api.odds(bolt));
    const slept = await gm.settle(api.sleep(gm.actor("Mage"), 1, options));
    expect(await gm.settle(api.undo(slept, options))).toBe(true);
    gm.dice({ d20: [19] });
    expect((await gm.settle(api.interrupt(gm.actor("Wizard"), options))).system.roll.difficulty).toBe(10);
    const report = await gm.settle(
      api.importSpells(`Name,Attribute,Difficulty\nSpell ${index},INT,8`, options),
    );
    expect(report.added).toHaveLength(1);
  }
});
