// The ways to start a cast.
import { BOLT, mage, ogre } from "../../support/figures.ts";
import { posted, verdictOf } from "../support/cards.ts";
import { openSheet, target } from "../support/page.ts";
import { seat } from "../support/play.ts";
import { quickCast, rollDialog } from "../support/rolls.ts";
import { row } from "../support/sheets.ts";
import { sees } from "../support/state.ts";
import { dice, expect, test } from "../support/table.ts";

test("a cast takes two clicks, or one with Shift or from the hotbar, and is paid however it goes", async ({
  table,
}) => {
  const { player } = await seat(table, [mage([BOLT]), ogre(), ogre("Elfo", { defences: { agility: 30 } })]);
  const sheet = await openSheet(player, "Mage");
  await target(player, "Ogre", "Elfo");
  await dice(player, { d6: [2, 2] });
  await row(sheet, "Bolt").getByRole("button", { name: "Lanzar Bolt" }).click();
  await posted(player, () => rollDialog(player).getByRole("button", { name: "Lanzar", exact: true }).click());
  await sees(player, "Ogre", { health: 95 });
  await sees(player, "Elfo", { health: 100 });

  // A critical beats any number and earns a proeza, but leaves a spell's damage as it is.
  await expect(verdictOf(player, await quickCast(sheet, "Bolt", 6, 6))).toHaveText("¡Crítico!");
  await sees(player, "Ogre", { health: 90 });
  await sees(player, "Elfo", { health: 95 });
  await sees(player, "Mage", { power: 13, feats: 6 });
  await expect(verdictOf(player, await quickCast(sheet, "Bolt", 1, 1))).toHaveText("¡Pifia!");
  await sees(player, "Mage", { power: 11 });

  const slot = player.locator('[data-slot="1"]');
  const dataTransfer = await player.evaluateHandle(() => new DataTransfer());
  await row(sheet, "Bolt").dispatchEvent("dragstart", { dataTransfer });
  await slot.dispatchEvent("drop", { dataTransfer });
  await expect(slot).toHaveAccessibleName("Bolt");
  await dice(player, { d6: [3, 3] });
  await posted(player, () => slot.dispatchEvent("click"));
  await sees(player, "Ogre", { health: 85 });
  await sees(player, "Mage", { power: 9 });
});
