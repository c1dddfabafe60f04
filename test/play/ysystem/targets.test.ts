// A spell changes those that it was aimed at, and nobody else.
import { BOLT, mage, ogre } from "../../support/figures.ts";
import { cardIds } from "../support/cards.ts";
import { askedCast, quickCast } from "../support/rolls.ts";
import { SPANISH } from "../support/spanish.ts";
import { sees } from "../support/state.ts";
import { expect, test } from "../support/table.ts";

test("of three unlinked goblins of one actor, only the one hit changes", async ({ table }) => {
  const tokens = ["Uno", "Dos", "Tres"].map((name, x) => ({ name, x, y: 2 }));
  const { gm, player } = await table.seat([mage([BOLT]), ogre("Goblin", {}, { tokens })], SPANISH);
  await player.target("Tres");
  await quickCast(player, "Mage", "Bolt", 3, 3);
  for (const [name, health] of Object.entries({ Tres: 95, Uno: 100, Dos: 100 })) sees(gm, name, { health });
  expect(gm.game.actors.getName("Goblin").system.health.value).toBe(100);
});

test("the player targets A while the GM has B selected, and only A is hurt", async ({ table }) => {
  const { gm, player } = await table.seat([mage([BOLT]), ogre("A"), ogre("B")], SPANISH);
  await gm.target("B");
  expect(gm.token("B").object.control()).toBe(true);
  await player.target("A");
  await quickCast(player, "Mage", "Bolt", 3, 3);
  sees(gm, "A", { health: 95 });
  sees(gm, "B", { health: 100 });
});

test("the GM retargets a card with no target or the wrong one, and the roll stays", async ({ table }) => {
  const foes = [ogre("A"), ogre("B"), ogre("C", { defences: { agility: 11 } })];
  const { gm, player } = await table.seat([mage([BOLT]), ...foes], SPANISH);
  const card = await askedCast(player, "Mage", "Bolt", 3, 3);
  expect(player.card(card).text).toContain("No había objetivo.");
  sees(gm, "Mage", { health: 20, power: 15 });

  await gm.target("A");
  await gm.press(card, "retarget");
  expect(gm.card(card).line("A").text).toContain("Salud −5");
  await gm.target("B", "C");
  await gm.press(card, "retarget");
  expect(player.card(card).line("C").text).toContain("Fallo");
  for (const [name, health] of Object.entries({ B: 95, A: 100, C: 100 })) sees(player, name, { health });
  expect(player.card(card).sum).toBe("3 + 3 + 4 (Inteligencia) = 10");
  sees(player, "Mage", { power: 15 });
  expect(cardIds(player)).toEqual([card]);
});
