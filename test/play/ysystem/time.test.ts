// One clock for durations, damage each turn and long castings, in combat and out of it.
import { changes, mage, ogre, rounds, ysystemSpell } from "../../support/figures.ts";
import { posted } from "../support/cards.ts";
import { endCombat, nextRound, nextTurn, openTracker, previousTurn, startCombat } from "../support/combat.ts";
import { askedCast, confirmRoll, quickCast, rollDialog, useItem } from "../support/rolls.ts";
import { figure, openSheet, running } from "../support/sheets.ts";
import { SPANISH } from "../support/spanish.ts";
import { sees, tokenIcons } from "../support/state.ts";
import { expect, test } from "../support/table.ts";
import { advanceTime, update } from "../support/world.ts";

const haste = (duration: object) =>
  ysystemSpell("Prisa", { duration, changes: changes({ agility: "+2", status: "bless" }) });

test("a lasting spell runs out and is cast again, with no trace of the first", async ({ table }) => {
  const { gm, player } = await table.seat([mage([haste({ unit: "minutes", value: 1 })])], SPANISH);
  const sheet = await openSheet(player, "Mage");
  for (const power of [15, 13]) {
    await quickCast(player, "Mage", "Prisa", 3, 3);
    expect(running(sheet, "effect").find(".magia-running-time").text).toBe("1 minuto");
    await advanceTime(gm, 59);
    sees(player, "Mage", { power, effects: ["Prisa"], statuses: ["bless"] });
    expect(figure(sheet, "agility")).toBe("6");
    await advanceTime(gm, 1);
    sees(player, "Mage", { effects: [], statuses: [] });
    expect(figure(sheet, "agility")).toBe("4");
  }
});

test("a one-turn spell on allies before and after the caster ends at the caster's next turn", async ({
  table,
}) => {
  const { gm, player } = await table.seat([mage([haste(rounds(1))]), ogre("Antes"), ogre("Luego")], SPANISH);
  await startCombat(gm, "Antes", "Mage", "Luego");
  await nextTurn(gm);
  await player.target("Antes", "Luego");
  await askedCast(player, "Mage", "Prisa", 3, 3);
  for (const effects of [["Prisa"], ["Prisa"], []]) {
    await nextTurn(gm);
    for (const ally of ["Antes", "Luego"]) sees(player, ally, { effects });
  }
});

test("what is left of an effect carries into a fight and out of it", async ({ table }) => {
  const { gm, player } = await table.seat([mage([haste(rounds(8))]), ogre()], SPANISH);
  const sheet = await openSheet(player, "Mage");
  const left = running(sheet, "effect").find(".magia-running-time");
  await quickCast(player, "Mage", "Prisa", 3, 3);
  await advanceTime(gm, 10);
  expect(left.text).toBe("6 turnos");
  await startCombat(gm, "Mage", "Ogre");
  await nextRound(gm);
  expect(left.text).toBe("5 turnos");
  // In combat the clock does not count.
  await advanceTime(gm, 3600);
  await nextRound(gm);
  expect(left.text).toBe("4 turnos");
  await endCombat(gm);
  await advanceTime(gm, 15);
  expect(left.text).toBe("1 turno");
  await advanceTime(gm, 5);
  sees(player, "Mage", { effects: [] });
});

test("damage each turn is a wound at the start of the victim's turn, or every five seconds", async ({
  table,
}) => {
  const fire = ysystemSpell("Brasas", {
    against: "agility",
    duration: rounds(3),
    changes: changes({ damagePerTurn: "4" }),
  });
  // Armour stops blows, so it takes nothing off this.
  const hide = { name: "Cuero", type: "ysystemArmour", system: { level: 1 } };
  const { gm, player } = await table.seat([mage([fire]), ogre("Ogre", {}, { items: [hide] })], SPANISH);
  await player.target("Ogre");
  await quickCast(player, "Mage", "Brasas", 3, 3);
  sees(gm, "Ogre", { health: 100, effects: ["Brasas"] });
  await advanceTime(gm, 5);
  sees(gm, "Ogre", { health: 96 });
  await advanceTime(gm, 3600);
  sees(gm, "Ogre", { health: 88, effects: [] });

  await startCombat(gm, "Mage", "Ogre");
  await quickCast(player, "Mage", "Brasas", 3, 3);
  sees(gm, "Ogre", { health: 88, effects: ["Brasas"] });
  await nextTurn(gm);
  sees(gm, "Ogre", { health: 84 });
  // A turn that the tracker comes back to is not dealt again.
  await previousTurn(gm);
  for (const health of [84, 84, 80, 80, 76]) {
    await nextTurn(gm);
    sees(gm, "Ogre", { health, effects: ["Brasas"] });
  }
  await nextTurn(gm);
  sees(gm, "Ogre", { health: 76, effects: [] });
});

test("a long casting shows its turn, is paid when it ends, and is free if broken or abandoned", async ({
  table,
}) => {
  const rite = ysystemSpell("Rito", { castingTime: rounds(3), against: "agility", damage: "7" });
  const { gm, player } = await table.seat([mage([rite]), ogre()], SPANISH);
  const broken = await quickCast(player, "Mage", "Rito");
  expect(player.card(broken).button("break").count).toBe(0);
  await gm.press(broken, "break");
  await posted(gm, () => gm.answer("yes"));
  expect(player.card(broken).text).toContain("El hechizo se pierde");
  sees(player, "Mage", { power: 17, statuses: [] });

  const abandoned = await quickCast(player, "Mage", "Rito");
  await advanceTime(gm, 5);
  expect(player.card(abandoned).text).toContain("turno 2 de 3");
  await player.press(abandoned, "abandon");
  await posted(player, () => player.answer("yes"));
  sees(player, "Mage", { power: 17, statuses: [] });

  await startCombat(gm, "Mage", "Ogre");
  await useItem(player, "Mage", "Rito");
  expect(rollDialog(player).text).toContain("El lanzamiento lleva 3 turnos.");
  await confirmRoll(player);
  // A wound does not break it.
  await update(gm, "Mage", { "system.health.value": 17 });
  const progress = (await openTracker(gm)).find(".magia-progress");
  for (const turn of [1, 2, 3]) {
    if (turn > 1) await nextRound(gm);
    expect(tokenIcons(gm, "Mage")).toMatchObject([{ name: `Rito: turno ${turn} de 3` }]);
    expect(progress.text).toBe(`Rito: turno ${turn} de 3`);
  }
  sees(player, "Mage", { power: 17 });
  expect(rollDialog(player).isShown).toBe(true);
  await player.target("Ogre");
  await confirmRoll(player, 3, 3);
  sees(gm, "Mage", { power: 15, statuses: [] });
  sees(gm, "Ogre", { health: 93 });
  expect(progress.count).toBe(0);
});
