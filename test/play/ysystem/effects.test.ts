// What a spell does beyond its roll.
import { changes, mage, ogre, rounds, ysystemSpell } from "../../support/figures.ts";
import { undoCard } from "../support/cards.ts";
import { quickCast, useItem } from "../support/rolls.ts";
import { figure, openSheet } from "../support/sheets.ts";
import { SPANISH } from "../support/spanish.ts";
import { notice, sees } from "../support/state.ts";
import { expect, test } from "../support/table.ts";
import { advanceTime } from "../support/world.ts";

const free = (name: string, system: object) => ysystemSpell(name, { baseCost: 0, ...system });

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
  const { gm, player } = await table.seat(
    [mage(spells), mage([mail], { name: "Bruno", owner: "player2" })],
    SPANISH,
  );
  await player.target("Bruno");
  await quickCast(player, "Mage", "Sorbo", 5, 5, 3);
  sees(gm, "Bruno", { power: 10, stability: 22, effects: [] });
  const blow = await quickCast(player, "Mage", "Golpe", 3, 3);
  expect(player.card(blow).line("Bruno").text).toMatch(/Salud −2\s*Absorbido: 3/);
  await quickCast(player, "Mage", "Aguja", 3, 3);
  sees(gm, "Bruno", { health: 16 });

  const calm = await quickCast(player, "Mage", "Calma", 3, 3);
  sees(gm, "Bruno", { health: 20, power: 12, stability: 26 });
  await undoCard(gm, calm);
  sees(gm, "Bruno", { health: 16, power: 10, stability: 22 });
});

test("a spell refreshes itself, adds up with another, and may forbid a second casting", async ({ table }) => {
  const spells = [
    free("Prisa", { duration: rounds(4), changes: changes({ agility: "+2" }) }),
    free("Brisa", { duration: rounds(4), changes: changes({ agility: "+1" }) }),
    ysystemSpell("Sopor", { against: "composure", duration: rounds(2), noRecast: true }),
  ];
  const { gm, player } = await table.seat([mage(spells), ogre()], SPANISH);
  const sheet = await openSheet(player, "Mage");
  const left = sheet.find('[data-running="effect"]', "Prisa").find(".magia-running-time");
  await quickCast(player, "Mage", "Prisa", 3, 3);
  await advanceTime(gm, 15);
  expect(left.text).toBe("1 turno");
  await quickCast(player, "Mage", "Prisa", 3, 3);
  expect(left.text).toBe("4 turnos");
  expect(figure(sheet, "agility")).toBe("6");
  await quickCast(player, "Mage", "Brisa", 3, 3);
  expect(figure(sheet, "agility")).toBe("7");

  await player.target("Ogre");
  await quickCast(player, "Mage", "Sopor", 3, 3);
  await useItem(player, "Mage", "Sopor", { shift: true });
  notice(player, "Ogre sigue bajo ese efecto.");
  sees(player, "Mage", { power: 15 });
  await advanceTime(gm, 10);
  sees(player, "Ogre", { effects: [] });
  await quickCast(player, "Mage", "Sopor", 3, 3);
  sees(player, "Ogre", { effects: ["Sopor"] });
});
