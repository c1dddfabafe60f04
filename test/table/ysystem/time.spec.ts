// One clock for durations, damage each turn and long castings, in combat and out of it.
import { buttonOf, cardOf, posted, press } from "../support/cards.ts";
import { changes, mage, ogre, rounds, ysystemSpell } from "../../support/figures.ts";
import {
  answer,
  endCombat,
  nextRound,
  nextTurn,
  openSheet,
  previousTurn,
  startCombat,
  target,
  tokenIcons,
} from "../support/page.ts";
import { passTime } from "../support/panel.ts";
import { play, seat } from "../support/play.ts";
import { confirmRoll, quickCast, rollDialog } from "../support/rolls.ts";
import { castSpell, figure, running } from "../support/sheets.ts";
import { sees } from "../support/state.ts";
import { expect, test } from "../support/table.ts";

const haste = (duration: object) =>
  ysystemSpell("Prisa", { duration, changes: changes({ agility: "+2", status: "bless" }) });

test("scene 10: a lasting spell runs out and is cast again, with no trace of the first", async ({
  table,
}) => {
  const { gm, player } = await seat(table, [mage([haste({ unit: "minutes", value: 1 })])]);
  const sheet = await openSheet(player, "Mage");
  for (const power of [15, 13]) {
    await quickCast(sheet, "Prisa", 3, 3);
    await expect(running(sheet, "effect").locator(".magia-running-time")).toHaveText("1 minuto");
    await passTime(gm, 59, "seconds");
    await sees(player, "Mage", { power, effects: ["Prisa"], statuses: ["bless"] });
    await expect(figure(sheet, "agility")).toHaveText("6");
    await passTime(gm, 1, "seconds");
    await sees(player, "Mage", { effects: [], statuses: [] });
    await expect(figure(sheet, "agility")).toHaveText("4");
  }
});

test("scene 12: a one-turn spell on allies before and after the caster ends at the caster's next turn", async ({
  table,
}) => {
  const { gm, player } = await seat(table, [mage([haste(rounds(1))]), ogre("Antes"), ogre("Luego")]);
  await startCombat(gm, "Antes", "Mage", "Luego");
  await nextTurn(gm);
  await target(player, "Antes", "Luego");
  await quickCast(await openSheet(player, "Mage"), "Prisa", 3, 3);
  for (const effects of [["Prisa"], ["Prisa"], []]) {
    await nextTurn(gm);
    for (const ally of ["Antes", "Luego"]) await sees(player, ally, { effects });
  }
});

test("what is left of an effect carries into a fight and out of it", async ({ table }) => {
  const { gm, player } = await seat(table, [mage([haste(rounds(8))]), ogre()]);
  const sheet = await openSheet(player, "Mage");
  const left = running(sheet, "effect").locator(".magia-running-time");
  await quickCast(sheet, "Prisa", 3, 3);
  await passTime(gm, 10, "seconds");
  await expect(left).toHaveText("6 turnos");
  await startCombat(gm, "Mage", "Ogre");
  await nextRound(gm);
  await expect(left).toHaveText("5 turnos");
  // In combat the clock does not count.
  await passTime(gm, 1, "hours");
  await nextRound(gm);
  await expect(left).toHaveText("4 turnos");
  await endCombat(gm);
  await passTime(gm, 15, "seconds");
  await expect(left).toHaveText("1 turno");
  await passTime(gm, 5, "seconds");
  await sees(player, "Mage", { effects: [] });
});

test("damage each turn is a wound at the start of the victim's turn, or every five seconds", async ({
  table,
}) => {
  const fire = ysystemSpell("Brasas", {
    against: "agility",
    duration: rounds(3),
    changes: changes({ damagePerTurn: "4" }),
  });
  const hide = { name: "Cuero", type: "ysystemArmour", system: { level: 1 } };
  const { gm, player } = await seat(table, [mage([fire]), ogre("Ogre", {}, { items: [hide] })]);
  const sheet = await openSheet(player, "Mage");
  await target(player, "Ogre");
  await quickCast(sheet, "Brasas", 3, 3);
  await sees(gm, "Ogre", { health: 100, effects: ["Brasas"] });
  await passTime(gm, 5, "seconds");
  await sees(gm, "Ogre", { health: 97 });
  await passTime(gm, 1, "hours");
  await sees(gm, "Ogre", { health: 91, effects: [] });

  await startCombat(gm, "Mage", "Ogre");
  await quickCast(sheet, "Brasas", 3, 3);
  await sees(gm, "Ogre", { health: 91, effects: ["Brasas"] });
  await nextTurn(gm);
  await sees(gm, "Ogre", { health: 88 });
  // A turn that the tracker comes back to is not dealt again.
  await previousTurn(gm);
  for (const health of [88, 88, 85, 85, 82]) {
    await nextTurn(gm);
    await sees(gm, "Ogre", { health, effects: ["Brasas"] });
  }
  await nextTurn(gm);
  await sees(gm, "Ogre", { health: 82, effects: [] });
});

test("a long casting shows its turn, is paid when it ends, and is free if broken or abandoned", async ({
  table,
}) => {
  const rite = ysystemSpell("Rito", { castingTime: rounds(3), against: "agility", damage: "7" });
  const { gm, player } = await seat(table, [mage([rite]), ogre()]);
  const sheet = await openSheet(player, "Mage");
  const broken = await quickCast(sheet, "Rito");
  await expect(buttonOf(player, broken, "break")).toHaveCount(0);
  await press(gm, broken, "break");
  await posted(gm, () => answer(gm, "yes"));
  await expect(cardOf(player, broken)).toContainText("El hechizo se pierde");
  await sees(player, "Mage", { power: 17, statuses: [] });

  const abandoned = await quickCast(sheet, "Rito");
  await passTime(gm, 5, "seconds");
  await expect(cardOf(player, abandoned)).toContainText("turno 2 de 3");
  await press(player, abandoned, "abandon");
  await posted(player, () => answer(player, "yes"));
  await sees(player, "Mage", { power: 17, statuses: [] });

  await startCombat(gm, "Mage", "Ogre");
  await castSpell(sheet, "Rito");
  await expect(rollDialog(player)).toContainText("El lanzamiento lleva 3 turnos.");
  await confirmRoll(player);
  // A wound does not break it.
  await play(gm, ({ actor }) => actor("Mage").update({ "system.health.value": 17 }));
  for (const turn of [1, 2, 3]) {
    if (turn > 1) await nextRound(gm);
    await expect(tokenIcons(gm, "Mage")).toHaveAttribute("alt", `Rito: turno ${turn} de 3`);
    await expect(gm.locator("#combat .magia-progress")).toHaveText(`Rito: turno ${turn} de 3`);
  }
  await sees(player, "Mage", { power: 17 });
  await expect(rollDialog(player)).toBeVisible();
  await target(player, "Ogre");
  await confirmRoll(player, 3, 3);
  await sees(gm, "Mage", { power: 15, statuses: [] });
  await sees(gm, "Ogre", { health: 93 });
  await expect(gm.locator("#combat .magia-progress")).toHaveCount(0);
});
