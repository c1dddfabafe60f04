// One rule leading into another.
import { changes, mage, mageWith, ogre, rounds, ysystemSpell } from "../../support/figures.ts";
import { posted, undoCard } from "../support/cards.ts";
import { nextRound, nextTurn, startCombat } from "../support/combat.ts";
import { confirmRoll, quickCast, rollDialog, useItem } from "../support/rolls.ts";
import { giveDose, openSheet, running } from "../support/sheets.ts";
import { SPANISH } from "../support/spanish.ts";
import { notice, sees } from "../support/state.ts";
import { expect, test } from "../support/table.ts";
import { advanceTime, setBar } from "../support/world.ts";

test("falling unconscious loses a long casting, and a proeza on the Resistencia roll saves both", async ({
  table,
}) => {
  const rite = ysystemSpell("Rito", { castingTime: rounds(2), healing: "2" });
  const { gm, player } = await table.seat([mage([rite])], SPANISH);
  const sheet = await openSheet(player, "Mage");
  await quickCast(player, "Mage", "Rito");
  await setBar(gm, "Mage", 15);
  player.dice({ d6: [5, 5, 1] });
  const check = await posted(player, () => player.find('#chat [data-magia="check"]').click());
  sees(player, "Mage", { statuses: ["unconscious"] });
  expect(running(sheet, "casting").count).toBe(0);
  await player.press(check, "die", "2");
  player.dice({ d6: [2] });
  await player.press(check, "reroll");
  expect(player.card(check).verdict).toBe("Sigue en pie");
  sees(player, "Mage", { statuses: ["casting"], feats: 4 });
  expect(running(sheet, "check").count).toBe(0);

  // The roll that ends a long casting can be rerolled like any other.
  await running(sheet, "casting").action("continueCasting").click();
  const cast = await confirmRoll(player, 2, 1);
  await player.press(cast, "die", "1");
  player.dice({ d6: [2] });
  await player.press(cast, "reroll");
  sees(player, "Mage", { health: 17, power: 15, feats: 3, statuses: [] });
  expect(rollDialog(player).count).toBe(0);
});

test("a drained victim is dizzy, a sleeping one cannot act, and burning asks for Resistencia", async ({
  table,
}) => {
  const curse = changes({ powerLoss: "99", status: "sleep", damagePerTurn: "3" });
  const spell = ysystemSpell("Letargo", { against: "agility", duration: rounds(2), changes: curse });
  const witch = mageWith({}, [ysystemSpell("Luz")], { name: "Bruja" });
  const { gm, player } = await table.seat([mage([spell]), witch], SPANISH);
  await player.target("Bruja");
  await quickCast(player, "Mage", "Letargo", 3, 3);
  sees(player, "Bruja", { power: 0, statuses: ["dizzy", "sleep"] });
  const sheet = await openSheet(player, "Bruja");
  await useItem(player, "Bruja", "Luz");
  notice(player, "Bruja no está en condiciones de actuar.");
  await advanceTime(gm, 60);
  sees(player, "Bruja", { health: 14, power: 0, statuses: ["dizzy"] });
  expect(running(sheet, "check").texts).toEqual([expect.stringMatching(/Resistencia física/)]);
});

test("undoing a refresh brings the earlier effect back, which ends on time though its caster has left", async ({
  table,
}) => {
  const slow = ysystemSpell("Lodo", {
    against: "agility",
    duration: rounds(3),
    changes: changes({ des: "-1" }),
  });
  const { gm, player } = await table.seat([mage([slow]), ogre(), ogre("Trol")], SPANISH);
  await startCombat(gm, "Mage", "Ogre", "Trol");
  const left = running(await openSheet(gm, "Ogre"), "effect").find(".magia-running-time");
  await player.target("Ogre");
  await quickCast(player, "Mage", "Lodo", 3, 3);
  await nextRound(gm);
  const refresh = await quickCast(player, "Mage", "Lodo", 3, 3);
  expect(left.text).toBe("3 turnos");
  await undoCard(gm, refresh);
  expect(left.text).toBe("2 turnos");

  await nextTurn(gm);
  await gm.settle(gm.token("Mage").combatant.delete());
  await nextRound(gm);
  expect(left.text).toBe("1 turno");
  await nextRound(gm);
  sees(player, "Ogre", { effects: [] });
});

test("a defecto on a brewing whose dose was handed over never makes a second dose", async ({ table }) => {
  const tonic = ysystemSpell("Tónico", { potion: true, healing: "3" });
  const { gm, player } = await table.seat([mage([tonic]), mage([], { name: "Bruno" })], SPANISH);
  const card = await quickCast(player, "Mage", "Tónico", 3, 3);
  await giveDose(await openSheet(player, "Mage"), "Tónico", "Bruno");
  gm.dice({ d6: [4, 4] });
  await gm.press(card, "flaw", "minor");
  await gm.answer("yes");
  notice(gm, "Esa tirada no se puede repetir.");
  const doses = ["Mage", "Bruno"].flatMap((name) => gm.actor(name).itemTypes.ysystemDose);
  expect(doses).toHaveLength(1);
});
