// What a spell does beyond its roll.
import { lineOf, undoCard } from "../support/cards.ts";
import { changes, mage, ogre, rounds, ysystemSpell } from "../../support/figures.ts";
import { notice, openSheet, target, tokenIcons } from "../support/page.ts";
import { advanceTime, seat } from "../support/play.ts";
import { cancelRoll, formula, quickCast } from "../support/rolls.ts";
import { addChange, castSpell, closeSheet, figure, newSpell, rollSkill, running } from "../support/sheets.ts";
import { sees } from "../support/state.ts";
import { expect, test } from "../support/table.ts";

const free = (name: string, system: object) => ysystemSpell(name, { baseCost: 0, ...system });

test("the GM builds an effect from plain choices, and it lasts until a click ends it", async ({ table }) => {
  test.slow();
  const { gm, player } = await seat(table, [mage()]);
  const spell = await newSpell(await openSheet(gm, "Mage"), {
    name: "Manto",
    "duration.unit": "manual",
    "duration.text": "Hasta el amanecer",
  });
  const built = { agility: "+2", int: "+1", armour: "3", dice: "+1", status: "fly" };
  for (const [kind, value] of Object.entries(built)) await addChange(spell, kind, value);
  await closeSheet(spell);

  const sheet = await openSheet(player, "Mage");
  await quickCast(sheet, "Manto", 3, 3);
  await sees(gm, "Mage", { power: 15, effects: ["Manto"], statuses: ["fly"] });
  await expect(tokenIcons(player, "Mage")).toHaveCount(1);
  await expect(running(sheet, "effect")).toContainText("Hasta el amanecer");
  // Aplomo and Perspicacia follow the higher INT.
  for (const [id, value] of Object.entries({ agility: 6, composure: 16, insight: 12, armour: 3 }))
    await expect(figure(sheet, id), id).toHaveText(String(value));
  await rollSkill(sheet, "memory");
  await expect(formula(player)).toHaveText("2d6 +5");
  await cancelRoll(player);

  await running(sheet, "effect").locator('[data-action="endEffect"]').click();
  await sees(gm, "Mage", { power: 15, effects: [], statuses: [] });
  await expect(figure(sheet, "agility")).toHaveText("4");
  await expect(figure(sheet, "composure")).toHaveText("15");
});

test("spells take and give Power and Estabilidad, heal up to the maximum, and meet armour", async ({
  table,
}) => {
  const spells = [
    free("Sorbo", { against: "insight", changes: changes({ powerLoss: "1d6+@int", stabilityLoss: "4" }) }),
    free("Calma", { healing: "9", changes: changes({ powerGain: "2", stabilityGain: "30" }) }),
    free("Golpe", { against: "agility", damage: "5" }),
    free("Aguja", { against: "agility", damage: "2", ignoresArmour: true }),
  ];
  const mail = { name: "Cota", type: "ysystemArmour", system: { level: 3 } };
  const { gm, player } = await seat(table, [mage(spells), mage([mail], { name: "Bruno", owner: "player2" })]);
  const sheet = await openSheet(player, "Mage");
  await target(player, "Bruno");
  await quickCast(sheet, "Sorbo", 5, 5, 3);
  await sees(gm, "Bruno", { power: 10, stability: 22, effects: [] });
  const blow = await quickCast(sheet, "Golpe", 3, 3);
  await expect(lineOf(player, blow, "Bruno")).toHaveText(/Salud −2\s*Absorbido: 3/);
  await quickCast(sheet, "Aguja", 3, 3);
  await sees(gm, "Bruno", { health: 16 });

  const calm = await quickCast(sheet, "Calma", 3, 3);
  await sees(gm, "Bruno", { health: 20, power: 12, stability: 26 });
  await undoCard(gm, calm);
  await sees(gm, "Bruno", { health: 16, power: 10, stability: 22 });
});

test("a spell refreshes itself, adds up with another, and may forbid a second casting", async ({ table }) => {
  const spells = [
    free("Prisa", { duration: rounds(4), changes: changes({ agility: "+2" }) }),
    free("Brisa", { duration: rounds(4), changes: changes({ agility: "+1" }) }),
    ysystemSpell("Sopor", { against: "composure", duration: rounds(2), noRecast: true }),
  ];
  const { gm, player } = await seat(table, [mage(spells), ogre()]);
  const sheet = await openSheet(player, "Mage");
  const left = running(sheet, "effect").filter({ hasText: "Prisa" }).locator(".magia-running-time");
  await quickCast(sheet, "Prisa", 3, 3);
  await advanceTime(gm, 15);
  await expect(left).toHaveText("1 turno");
  await quickCast(sheet, "Prisa", 3, 3);
  await expect(left).toHaveText("4 turnos");
  await expect(figure(sheet, "agility")).toHaveText("6");
  await quickCast(sheet, "Brisa", 3, 3);
  await expect(figure(sheet, "agility")).toHaveText("7");

  await target(player, "Ogre");
  await quickCast(sheet, "Sopor", 3, 3);
  await castSpell(sheet, "Sopor", { shift: true });
  await notice(player, "Ogre sigue bajo ese efecto.");
  await sees(player, "Mage", { power: 15 });
  await advanceTime(gm, 10);
  await sees(player, "Ogre", { effects: [] });
  await quickCast(sheet, "Sopor", 3, 3);
  await sees(player, "Ogre", { effects: ["Sopor"] });
});
