// Proezas, Recuerdo cuando… and defectos.
import {
  buttonOf,
  cardIds,
  cardOf,
  lineOf,
  posted,
  press,
  sumOf,
  undoCard,
  verdictOf,
} from "../support/cards.ts";
import { BOLT, mage, ogre, ysystemSpell } from "../../support/figures.ts";
import { nextTurn, openSheet, startCombat, target } from "../support/page.ts";
import { seat } from "../support/play.ts";
import { cancelRoll, choice, confirmRoll, formula, quickCast, rollDialog } from "../support/rolls.ts";
import { castSpell, figure, useItem } from "../support/sheets.ts";
import { sees } from "../support/state.ts";
import { dice, expect, test } from "../support/table.ts";

const SWORD = { name: "Espada", type: "ysystemWeapon", system: { kind: "oneHanded" } };

test("scene 3: a reroll changes the outcome on the same card, once, and the cost counts once", async ({
  table,
}) => {
  const hard = ysystemSpell("Rayo", { difficulty: 17, damage: "5" });
  const { gm, player } = await seat(table, [mage([BOLT, hard]), ogre()]);
  const sheet = await openSheet(player, "Mage");
  await target(player, "Ogre");
  async function reroll(card: string, odds: string, ...d6: number[]) {
    for (const die of ["0", "1"]) await press(player, card, "die", die);
    await expect(cardOf(player, card).locator("[data-reroll-odds]")).toHaveText(`Probabilidad: ${odds}`);
    await dice(player, { d6 });
    await press(player, card, "reroll");
  }
  const card = await quickCast(sheet, "Bolt", 1, 2);
  await reroll(card, "91,7 %", 4, 5);
  await expect(verdictOf(gm, card)).toHaveText("Éxito");
  await expect(lineOf(gm, card, "Ogre")).toContainText("Salud −5");
  await sees(gm, "Mage", { power: 15, feats: 4 });
  expect(await cardIds(gm)).toEqual([card]);
  await undoCard(gm, card);
  await sees(gm, "Mage", { power: 17, feats: 5 });
  await sees(gm, "Ogre", { health: 100 });

  // Two sixes on a reroll are no critical, so 16 fails, and there is no second reroll.
  const second = await quickCast(sheet, "Rayo", 1, 2);
  await reroll(second, "0 %", 6, 6);
  await expect(sumOf(player, second)).toHaveText(/= 16$/);
  await sees(player, "Mage", { power: 11, feats: 4 });
  await expect(verdictOf(player, second)).toHaveText("Fallo");
  await expect(buttonOf(player, second, "die")).toHaveCount(0);
});

test("a proeza buys one die, Recuerdo cuando… two once a night, and never both", async ({ table }) => {
  const { player } = await seat(table, [mage([BOLT])]);
  const sheet = await openSheet(player, "Mage");
  await castSpell(sheet, "Bolt");
  await choice(player, "feat").check();
  await expect(formula(player)).toHaveText("3d6 +4");
  await expect(sumOf(player, await confirmRoll(player, 1, 2, 3))).toHaveText(/^1 \+ 2 \+ 3 \+ 4 .* = 10$/);
  await sees(player, "Mage", { feats: 4 });

  await castSpell(sheet, "Bolt");
  await choice(player, "feat").check();
  await choice(player, "flashback").check();
  await expect(rollDialog(player).getByRole("alert")).toContainText("no se pueden usar a la vez");
  await choice(player, "feat").uncheck();
  await expect(sumOf(player, await confirmRoll(player, 2, 2, 2, 2))).toHaveText(/= 12$/);
  await sees(player, "Mage", { feats: 4, power: 13 });
  await castSpell(sheet, "Bolt");
  await expect(choice(player, "feat")).toBeVisible();
  await expect(choice(player, "flashback")).toHaveCount(0);
});

test("proezas add exploding dice to a weapon's damage, two at most or three with a firearm", async ({
  table,
}) => {
  const pistol = { name: "Pistola", type: "ysystemWeapon", system: { kind: "shortFirearm" } };
  const { player } = await seat(table, [mage([SWORD, pistol]), ogre()]);
  const sheet = await openSheet(player, "Mage");
  await target(player, "Ogre");
  await useItem(sheet, "Pistola");
  await choice(player, "damageFeats").fill("4");
  await expect(rollDialog(player).getByRole("alert")).toContainText("admite 3 proezas");
  await cancelRoll(player);
  await useItem(sheet, "Espada");
  await choice(player, "damageFeats").fill("3");
  await expect(rollDialog(player).getByRole("alert")).toContainText("admite 2 proezas");
  await choice(player, "damageFeats").fill("2");
  // The attack die, then 6 + 2 and 3 on top of the sword's 3.
  await confirmRoll(player, 4, 6, 2, 3);
  await sees(player, "Ogre", { health: 86 });
  await sees(player, "Mage", { feats: 3 });
});

test("a proeza raises a defence for a turn, and all that are left turn a PNJ's critical into a miss", async ({
  table,
}) => {
  const { gm, player } = await seat(table, [
    mage(),
    ogre("Ogre", { skills: { fighting: 2 } }, { items: [SWORD] }),
  ]);
  await startCombat(gm, "Mage", "Ogre");
  const sheet = await openSheet(player, "Mage");
  await posted(player, () => sheet.locator('[data-action="raiseGuard"][data-defence="composure"]').click());
  await expect(figure(sheet, "composure")).toHaveText("18");
  await nextTurn(gm);
  const foe = await openSheet(gm, "Ogre");
  await target(gm, "Mage");
  async function attack(...d6: number[]) {
    await dice(gm, { d6 });
    return posted(gm, () => useItem(foe, "Espada", { shift: true }));
  }

  const hit = await attack(3, 3);
  await sees(player, "Mage", { health: 17, feats: 4 });
  await posted(player, () => press(player, hit, "guard"));
  await expect(lineOf(player, hit, "Mage")).toHaveText(/Fallo\s+Agilidad 7/);
  await sees(player, "Mage", { health: 20, feats: 3 });

  const critical = await attack(6, 6);
  await sees(player, "Mage", { health: 14 });
  await posted(player, () => press(player, critical, "parry"));
  await expect(lineOf(player, critical, "Mage")).toContainText("Evitado con proezas");
  await sees(player, "Mage", { health: 20, feats: 0 });
  await expect(sheet.locator('[data-running="check"]')).toHaveCount(0);
  await nextTurn(gm);
  await expect(figure(sheet, "composure")).toHaveText("15");
  await nextTurn(gm);
  await expect(figure(sheet, "agility")).toHaveText("4");
});

test("the GM has a success repeated for a defecto: grave with a die less, leve once a night", async ({
  table,
}) => {
  const { gm, player } = await seat(table, [mage([BOLT]), ogre()]);
  const sheet = await openSheet(player, "Mage");
  await target(player, "Ogre");
  const critical = await quickCast(sheet, "Bolt", 6, 6);
  await sees(gm, "Mage", { feats: 6 });
  await expect(buttonOf(player, critical, "flaw")).toHaveCount(0);
  await dice(gm, { d6: [1, 2] });
  await press(gm, critical, "flaw", "minor");
  await expect(sumOf(player, critical)).toHaveText("1 + 2 + 4 (Inteligencia) = 7");
  // A cancelled critical earns nothing, and no proeza can be spent on the repeat.
  await sees(player, "Mage", { feats: 5, power: 15 });
  await sees(player, "Ogre", { health: 100 });
  await expect(verdictOf(player, critical)).toHaveText("Fallo");
  await expect(buttonOf(player, critical, "die")).toHaveCount(0);

  const card = await quickCast(sheet, "Bolt", 3, 3);
  await expect(buttonOf(gm, card, "flaw")).toHaveText(["Defecto grave"]);
  await dice(gm, { d6: [4, 6] });
  await press(gm, card, "flaw", "major");
  await expect(sumOf(player, card)).toHaveText("4 + 4 (Inteligencia) = 8");
  await sees(player, "Mage", { feats: 6, power: 13 });
  await sees(player, "Ogre", { health: 95 });
});
