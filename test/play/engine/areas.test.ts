import { describe } from "vitest";
import { AREA_RULE_SETS, AREAS, battlefield, drawingsOn } from "../../support/areas.ts";
import { cancelRoll, submit, targetNames, use } from "../support/rolls.ts";
import { say, SLOVAK } from "../support/slovak.ts";
import { expectHealth } from "../support/state.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "../support/table.ts";

const drawings = (tab: Tab) => drawingsOn(tab.globals);

for (const [name, rules] of Object.entries(AREA_RULE_SETS)) {
  describe(name, () => {
    test("each shape, from the caster or a target, picks the tokens inside, is drawn, and is cleared", async ({
      table,
    }) => {
      const { gm, player } = await table.seat(battlefield(rules), SLOVAK);
      for (const { shape, origin, size, aim, inside } of AREAS.filter(({ origin }) => origin !== "point")) {
        const spell = `${shape} ${origin}`;
        await use(player, "Caster", spell, ...(aim ? [aim as string] : []));
        expect(targetNames(player), spell).toEqual(inside);
        expect(drawings(gm), spell).toEqual([`${shape} ${size}`]);
        await cancelRoll(player);
        expect(drawings(gm), spell).toEqual([]);
      }
    });

    test("range only warns, and whoever is unticked is spared", async ({ table }) => {
      const { gm, player } = await table.seat(battlefield(rules), SLOVAK);
      const dialog = await use(player, "Caster", "circle target", "A");
      expect(dialog.text).toContain(say("Roll.beyondRange", { name: say("Roll.theArea"), metres: 6 }));
      await dialog.labelled("B").fill(false);
      await submit(player, "cast", rules.roll);
      const [hurt, whole] = [rules.health - 5, rules.health];
      expectHealth(gm, { A: hurt, B: whole, C: hurt, D: hurt, E: whole, Friend: whole });
      await table.advanceTimers(4000);
      expect(drawings(gm)).toEqual([]);
    });

    test("a private roll is not drawn, and no drawing outlasts a reload with the dialog open", async ({
      table,
    }) => {
      const { gm, player } = await table.seat(battlefield(rules), SLOVAK);
      const dialog = await use(player, "Caster", "circle point", "A");
      expect(drawings(gm)).toEqual(["circle 1.8"]);
      await dialog.labelled(say("Roll.mode")).fill("gm");
      expect(drawings(gm)).toEqual([]);
      expect(targetNames(player)).toEqual(["A"]);
      await cancelRoll(player);

      await use(player, "Caster", "circle caster");
      expect(drawings(gm)).toEqual(["circle 3"]);
      await player.reload();
      expect(drawings(gm)).toEqual([]);
    });
  });
}

test("with the canvas off, an area is aimed from the dialog's list", async ({ table }) => {
  const { gm, player } = await table.seat(battlefield(AREA_RULE_SETS.d20), { ...SLOVAK, canvas: false });
  const dialog = await use(player, "Caster", "circle point");
  expect(dialog.action("point").count).toBe(0);
  expect(dialog.find("option", "Lurker").count).toBe(0);
  await dialog.labelled(say("Roll.addTarget")).fill("Friend");
  expect(targetNames(player)).toEqual(["Caster", "Friend"]);
  await dialog.labelled("Caster").fill(false);
  await submit(player, "cast", { d20: [15] });
  expectHealth(gm, { Caster: 30, Friend: 35, Behind: 40 });
  await table.advanceTimers(4000);
  expect(drawings(gm)).toEqual([]);
});
