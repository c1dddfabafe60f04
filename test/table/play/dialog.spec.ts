// The ways to start a cast, what the dialog promises, and what stops a cast.
import { cardIds, cardOf, posted, sumOf, verdictOf } from "../support/cards.ts";
import { BOLT, mage, ogre, orc, rounds, ysystemSpell } from "../../support/figures.ts";
import { answer, notice, openSheet, setBar, target } from "../support/page.ts";
import { seat } from "../support/play.ts";
import { cancelRoll, chance, choice, confirmRoll, formula, quickCast, rollDialog } from "../support/rolls.ts";
import { castSpell, fill, row, running } from "../support/sheets.ts";
import { sees, sourceOf } from "../support/state.ts";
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

test("the dialog names each modifier, and its odds and cost follow every choice", async ({ table }) => {
  const foes = [ogre("Lento", { defences: { agility: 11 } }), ogre("Veloz", { defences: { agility: 14 } })];
  const { player } = await seat(table, [mage([BOLT]), ...foes]);
  const dialog = rollDialog(player);
  await castSpell(await openSheet(player, "Mage"), "Bolt");
  // Of the 36 throws of 2D, 33 reach 4, 21 reach 7 and 6 reach 10.
  await expect(chance(player)).toHaveText("91,7 %");
  await target(player, "Lento", "Veloz");
  await expect(dialog.locator("[data-odds]")).toHaveText(["Agilidad 11 · 58,3 %", "Agilidad 14 · 16,7 %"]);
  await expect(chance(player)).toHaveText("58,3 %");
  await choice(player, "target-0").uncheck();
  await expect(chance(player)).toHaveText("16,7 %");
  await choice(player, "profession").check();
  await expect(chance(player)).toHaveText("58,3 %");
  await choice(player, "helpers").fill("7");
  // Only the fumble fails.
  await expect(chance(player)).toHaveText("97,2 %");
  await choice(player, "bonus").fill("-12");
  await choice(player, "extraDice").fill("4");
  await expect(formula(player)).toHaveText("5d6 +5");
  await expect(dialog).toContainText("Ninguna tirada pasa de 5D.");
  await choice(player, "extraDice").fill("-1");
  await expect(chance(player)).toHaveText("0 %");
  await expect(dialog.locator(".magia-terms > div")).toHaveText([
    /MAGIA\s*2D/,
    /Dados adicionales\s*−1D/,
    /Inteligencia\s*\+4/,
    /Profesión\s*\+3/,
    /Ayudantes\s*\+10/,
    /Bonificador\s*−12/,
  ]);
  await choice(player, "modifier-1").fill("-4");
  await expect(chance(player)).toHaveText("33,3 %");
  await choice(player, "extraCost").fill("3");
  await expect(dialog).toContainText("Cuesta 5 de Poder: quedará en 12 de 17.");

  await expect(sumOf(player, await confirmRoll(player, 5))).toHaveText(/^5 \+ 4 .* = 10$/);
  await sees(player, "Veloz", { health: 95 });
  await sees(player, "Lento", { health: 100 });
  await sees(player, "Mage", { power: 12 });
});

test("a cast that cannot happen says why and costs nothing", async ({ table }) => {
  const spells = [
    BOLT,
    ysystemSpell("Roto", { damage: "2d6+" }),
    ysystemSpell("Dardo", { damage: "1", maxTargets: 1 }),
  ];
  const { gm, player } = await seat(table, [mage(spells), ogre(), ogre("Trol"), orc()]);
  const sheet = await openSheet(player, "Mage");
  async function refused(spell: string, reason: string) {
    const before = await sourceOf(player, "Mage");
    await castSpell(sheet, spell, { shift: true });
    await notice(player, reason);
    expect(await sourceOf(player, "Mage")).toEqual(before);
  }

  await target(player, "Ogre", "Orc");
  await refused("Bolt", "Orc pertenece al otro reglamento.");
  await castSpell(sheet, "Bolt");
  await expect(rollDialog(player).getByRole("alert")).toHaveText("Orc pertenece al otro reglamento.");
  await cancelRoll(player);
  await target(player, "Ogre", "Trol");
  await refused("Dardo", "Demasiados objetivos: hay 2 y el límite es 1.");
  await refused("Roto", "«2d6+» no es una fórmula de dados.");
  await setBar(player, "Mage", 0, "bar2");
  await sees(player, "Mage", { power: 0, statuses: ["dizzy"] });
  await refused("Bolt", "A Mage no le queda Poder.");
  // With no dice in the skill there is no Power, and no dizziness either.
  await fill(sheet, { "casting.dice": 0 });
  await sees(player, "Mage", { power: 0, statuses: [] });
  await refused("Bolt", "Mage no tiene dados en MAGIA ni en PSIÓNICA");
  expect(await cardIds(gm)).toEqual([]);
  await sees(gm, "Ogre", { health: 100 });
});

test("scene 1: cancelling at each prompt leaves the actor and the spell unchanged", async ({ table }) => {
  const spells = [BOLT, ysystemSpell("Rito", { castingTime: rounds(2), preparation: "Tiza" })];
  const { player } = await seat(table, [mage(spells), ogre()]);
  const sheet = await openSheet(player, "Mage");
  await target(player, "Ogre");
  const untouched = await sourceOf(player, "Mage");
  await castSpell(sheet, "Bolt");
  await choice(player, "feat").check();
  await choice(player, "extraCost").fill("4");
  await cancelRoll(player);
  // A preparation is confirmed even after a Shift-click.
  await castSpell(sheet, "Rito", { shift: true });
  await expect(rollDialog(player)).toContainText("Preparación: Tiza");
  await cancelRoll(player);
  expect(await sourceOf(player, "Mage")).toEqual(untouched);
  expect(await cardIds(player)).toEqual([]);

  await castSpell(sheet, "Rito");
  const begun = await confirmRoll(player);
  await running(sheet, "casting").locator('[data-action="continueCasting"]').click();
  await expect(cardOf(player, begun)).toContainText("turno 2 de 2");
  await sees(player, "Mage", { effects: ["Rito: turno 2 de 2"] });
  const ready = await sourceOf(player, "Mage");
  await cancelRoll(player);
  await castSpell(sheet, "Bolt", { shift: true });
  await expect(rollDialog(player)).toContainText("Si continúas, abandonas el lanzamiento de Rito.");
  await cancelRoll(player);
  await running(sheet, "casting").locator('[data-action="abandonCasting"]').click();
  await answer(player, "no");
  await expect(player.locator("dialog")).toHaveCount(0);
  expect(await sourceOf(player, "Mage")).toEqual(ready);
  expect(await cardIds(player)).toEqual([begun]);
  await sees(player, "Mage", { power: 17, feats: 5 });
});
