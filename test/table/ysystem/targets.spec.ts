// A spell changes those that it was aimed at, and nobody else.
import { cardIds, cardOf, lineOf, press, sumOf } from "../support/cards.ts";
import { BOLT, mage, ogre } from "../../support/figures.ts";
import { openSheet, select, target } from "../support/page.ts";
import { play, seat } from "../support/play.ts";
import { quickCast } from "../support/rolls.ts";
import { sees } from "../support/state.ts";
import { expect, test } from "../support/table.ts";

test("scene 7: of three unlinked goblins of one actor, only the one hit changes", async ({ table }) => {
  const tokens = ["Uno", "Dos", "Tres"].map((name, x) => ({ name, x, y: 2 }));
  const { gm, player } = await seat(table, [mage([BOLT]), ogre("Goblin", {}, { tokens })]);
  await target(player, "Tres");
  await quickCast(await openSheet(player, "Mage"), "Bolt", 3, 3);
  for (const [name, health] of Object.entries({ Tres: 95, Uno: 100, Dos: 100 }))
    await sees(gm, name, { health });
  expect(await play(gm, ({ game }) => game.actors.getName("Goblin").system.health.value)).toBe(100);
});

test("scene 8: the player targets A while the GM has B selected, and only A is hurt", async ({ table }) => {
  const { gm, player } = await seat(table, [mage([BOLT]), ogre("A"), ogre("B")]);
  await target(gm, "B");
  await select(gm, "B");
  await target(player, "A");
  await quickCast(await openSheet(player, "Mage"), "Bolt", 3, 3);
  await sees(gm, "A", { health: 95 });
  await sees(gm, "B", { health: 100 });
});

test("scene 24: the GM retargets a card with no target or the wrong one, and the roll stays", async ({
  table,
}) => {
  const foes = [ogre("A"), ogre("B"), ogre("C", { defences: { agility: 11 } })];
  const { gm, player } = await seat(table, [mage([BOLT]), ...foes]);
  const card = await quickCast(await openSheet(player, "Mage"), "Bolt", 3, 3);
  await expect(cardOf(player, card)).toContainText("No había objetivo.");
  await sees(gm, "Mage", { health: 20, power: 15 });

  await target(gm, "A");
  await press(gm, card, "retarget");
  await expect(lineOf(gm, card, "A")).toContainText("Salud −5");
  await target(gm, "B", "C");
  await press(gm, card, "retarget");
  await expect(lineOf(player, card, "C")).toContainText("Fallo");
  for (const [name, health] of Object.entries({ B: 95, A: 100, C: 100 }))
    await sees(player, name, { health });
  await expect(sumOf(player, card)).toHaveText("3 + 3 + 4 (Inteligencia) = 10");
  await sees(player, "Mage", { power: 15 });
  expect(await cardIds(player)).toEqual([card]);
});
