// One rule leading into another.
import { posted, press, undoCard, verdictOf } from "../support/cards.ts";
import { changes, mage, mageWith, ogre, rounds, ysystemSpell } from "../../support/figures.ts";
import {
  answer,
  nextRound,
  nextTurn,
  notice,
  openSheet,
  setBar,
  startCombat,
  target,
} from "../support/page.ts";
import { passTime } from "../support/panel.ts";
import { play, seat } from "../support/play.ts";
import { confirmRoll, quickCast, rollDialog } from "../support/rolls.ts";
import { castSpell, giveDose, running } from "../support/sheets.ts";
import { sees } from "../support/state.ts";
import { dice, expect, test } from "../support/table.ts";

test("falling unconscious loses a long casting, and a proeza on the Resistencia roll saves both", async ({
  table,
}) => {
  const rite = ysystemSpell("Rito", { castingTime: rounds(2), healing: "2" });
  const { gm, player } = await seat(table, [mage([rite])]);
  const sheet = await openSheet(player, "Mage");
  await quickCast(sheet, "Rito");
  await setBar(gm, "Mage", 15);
  await dice(player, { d6: [5, 5, 1] });
  await player.bringToFront();
  const check = await posted(player, () => player.locator('#chat [data-magia="check"]').click());
  await sees(player, "Mage", { statuses: ["unconscious"] });
  await expect(running(sheet, "casting")).toHaveCount(0);
  await press(player, check, "die", "2");
  await dice(player, { d6: [2] });
  await press(player, check, "reroll");
  await expect(verdictOf(player, check)).toHaveText("Sigue en pie");
  await sees(player, "Mage", { statuses: ["casting"], feats: 4 });
  await expect(running(sheet, "check")).toHaveCount(0);

  // The roll that ends a long casting can be rerolled like any other.
  await running(sheet, "casting").locator('[data-action="continueCasting"]').click();
  const cast = await confirmRoll(player, 2, 1);
  await press(player, cast, "die", "1");
  await dice(player, { d6: [2] });
  await press(player, cast, "reroll");
  await sees(player, "Mage", { health: 17, power: 15, feats: 3, statuses: [] });
  await expect(rollDialog(player)).toHaveCount(0);
});

test("a drained victim is dizzy, a sleeping one cannot act, and burning asks for Resistencia", async ({
  table,
}) => {
  const curse = changes({ powerLoss: "99", status: "sleep", damagePerTurn: "3" });
  const spell = ysystemSpell("Letargo", { against: "agility", duration: rounds(2), changes: curse });
  const witch = mageWith({}, [ysystemSpell("Luz")], { name: "Bruja" });
  const { gm, player } = await seat(table, [mage([spell]), witch]);
  await target(player, "Bruja");
  await quickCast(await openSheet(player, "Mage"), "Letargo", 3, 3);
  await sees(player, "Bruja", { power: 0, statuses: ["dizzy", "sleep"] });
  const sheet = await openSheet(player, "Bruja");
  await castSpell(sheet, "Luz");
  await notice(player, "Bruja no está en condiciones de actuar.");
  await passTime(gm, 1, "minutes");
  await sees(player, "Bruja", { health: 14, power: 0, statuses: ["dizzy"] });
  await expect(running(sheet, "check")).toHaveText([/Resistencia física/]);
});

test("undoing a refresh brings the earlier effect back, which ends on time though its caster has left", async ({
  table,
}) => {
  const slow = ysystemSpell("Lodo", {
    against: "agility",
    duration: rounds(3),
    changes: changes({ des: "-1" }),
  });
  const { gm, player } = await seat(table, [mage([slow]), ogre(), ogre("Trol")]);
  await startCombat(gm, "Mage", "Ogre", "Trol");
  const sheet = await openSheet(player, "Mage");
  const left = running(await openSheet(gm, "Ogre"), "effect").locator(".magia-running-time");
  await target(player, "Ogre");
  await quickCast(sheet, "Lodo", 3, 3);
  await nextRound(gm);
  const refresh = await quickCast(sheet, "Lodo", 3, 3);
  await expect(left).toHaveText("3 turnos");
  await undoCard(gm, refresh);
  await expect(left).toHaveText("2 turnos");

  await nextTurn(gm);
  await play(gm, ({ game }) =>
    game.combat.combatants
      .getName("Mage")
      .delete()
      .then(() => null),
  );
  await nextRound(gm);
  await expect(left).toHaveText("1 turno");
  await nextRound(gm);
  await sees(player, "Ogre", { effects: [] });
});

test("a defecto on a brewing whose dose was handed over never makes a second dose", async ({ table }) => {
  const tonic = ysystemSpell("Tónico", { potion: true, healing: "3" });
  const { gm, player } = await seat(table, [mage([tonic]), mage([], { name: "Bruno" })]);
  const sheet = await openSheet(player, "Mage");
  const card = await quickCast(sheet, "Tónico", 3, 3);
  await giveDose(sheet, "Tónico", "Bruno");
  await dice(gm, { d6: [4, 4] });
  await press(gm, card, "flaw", "minor");
  await answer(gm, "yes");
  await notice(gm, "Esa tirada no se puede repetir.");
  const doses = ({ actor }) => ["Mage", "Bruno"].flatMap((name) => actor(name).itemTypes.ysystemDose).length;
  expect(await play(gm, doses)).toBe(1);
});
