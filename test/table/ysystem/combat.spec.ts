// Weapons, armour, wounds and initiative.
import { cardOf, lineOf, posted, undoCard, verdictOf } from "../support/cards.ts";
import { BOLT, mage, mageWith, ogre, ysystemSpell } from "../../support/figures.ts";
import { notice, openSheet, select, setBar, sidebar, target } from "../support/page.ts";
import { play, seat } from "../support/play.ts";
import { cancelRoll, chance, choice, confirmRoll, formula, quickCast, rollDialog } from "../support/rolls.ts";
import { castSpell, figure, fill, rollSkill, running, useItem } from "../support/sheets.ts";
import { sees } from "../support/state.ts";
import { dice, expect, test } from "../support/table.ts";

const armour = (kind: string, level: number) => ({
  name: kind,
  type: "ysystemArmour",
  system: { kind, level },
});

test("a weapon meets shield and armour, a critical doubles and pierces, and gear hinders all but casting", async ({
  table,
}) => {
  const axe = { name: "Hacha", type: "ysystemWeapon", system: { kind: "twoHanded" } };
  const values = { attributes: { des: 4, fue: 3, int: 1 }, skills: { fighting: 2 } };
  const gear = [armour("armour", 3), armour("shield", 1)];
  const { gm, player } = await seat(table, [
    mageWith(values, [axe, ysystemSpell("Chispa", { attribute: "des" }), ...gear]),
    ogre("Ogre", { defences: { agility: 8 } }, { items: [armour("armour", 2), armour("shield", 2)] }),
  ]);
  const sheet = await openSheet(player, "Mage");
  await expect(figure(sheet, "agility")).toHaveText("8");
  await castSpell(sheet, "Chispa");
  await expect(formula(player)).toHaveText("2d6 +4");
  await cancelRoll(player);
  await rollSkill(sheet, "memory");
  await choice(player, "difficulty").fill("6");
  await expect(chance(player)).toHaveText("33,3 %");
  await expect(verdictOf(player, await confirmRoll(player, 5))).toHaveText("Éxito");

  await target(player, "Ogre");
  await useItem(sheet, "Hacha");
  await expect(formula(player)).toHaveText("2d6 +2");
  await expect(rollDialog(player).locator("[data-odds]")).toHaveText("Agilidad 10 · 41,7 %");
  await expect(lineOf(player, await confirmRoll(player, 4, 3), "Ogre")).toContainText("Fallo");
  // 3 + 1.5 × 3 is 7, less 2 of armour.
  await useItem(sheet, "Hacha");
  await confirmRoll(player, 4, 4);
  await sees(gm, "Ogre", { health: 95 });
  await useItem(sheet, "Hacha");
  const critical = await confirmRoll(player, 6, 6);
  await expect(cardOf(player, critical)).toContainText("El daño fijo se duplica");
  await sees(gm, "Ogre", { health: 81 });
  await sees(gm, "Mage", { feats: 6 });
  await undoCard(gm, critical);
  await sees(gm, "Ogre", { health: 95 });
  await sees(gm, "Mage", { feats: 5 });
});

test("each threshold asks once for Resistencia, wounds take dice, and a failure knocks out", async ({
  table,
}) => {
  const { gm, player } = await seat(table, [mage([BOLT])]);
  const sheet = await openSheet(player, "Mage");
  const checks = running(sheet, "check");
  async function resist(roll: string, ...d6: number[]) {
    await checks.first().locator('[data-action="rollCheck"]').click();
    await expect(formula(player)).toHaveText(roll);
    return confirmRoll(player, ...d6);
  }
  await fill(sheet, { "health.value": 16 });
  await fill(sheet, { "health.value": 15 });
  await expect(checks).toHaveText([/Resistencia física\s+dificultad 12/]);
  // Two sixes are no critical here, and earn nothing.
  await expect(verdictOf(player, await resist("3d6 +0", 6, 6, 1))).toHaveText("Sigue en pie");
  await fill(sheet, { "health.value": 18 });
  await fill(sheet, { "health.value": 11 });
  await sees(player, "Mage", { health: 11, feats: 5 });
  await expect(checks).toHaveCount(0);

  await fill(sheet, { "health.value": 10 });
  await expect(verdictOf(player, await resist("2d6 +0", 6, 6))).toHaveText("Sigue en pie");
  await castSpell(sheet, "Bolt");
  await expect(formula(player)).toHaveText("1d6 +4");
  await cancelRoll(player);

  // Wounds do not count against Resistencia mental, and three ones are no fumble.
  await fill(sheet, { "stability.value": 10 });
  await expect(checks).toHaveText([/Resistencia mental\s+dificultad 6/, /Resistencia mental\s+dificultad 6/]);
  await expect(verdictOf(player, await resist("3d6 +0", 2, 2, 2))).toHaveText("Mantiene el control");
  await expect(checks).toHaveCount(1);
  await expect(verdictOf(player, await resist("3d6 +0", 1, 1, 1))).toHaveText("Se viene abajo");
  await sees(gm, "Mage", { statuses: [] });

  await fill(sheet, { "health.value": 6 });
  const fall = await resist("1d6 +0", 6);
  await expect(verdictOf(player, fall)).toHaveText("Cae inconsciente");
  await sees(gm, "Mage", { statuses: ["unconscious"] });
  await castSpell(sheet, "Bolt", { shift: true });
  await notice(player, "Mage no está en condiciones de actuar.");
  await undoCard(gm, fall);
  await sees(player, "Mage", { statuses: [], power: 17 });
});

test("a spell's wound asks for Resistencia on its card, kills at 0, and healing does not raise the dead", async ({
  table,
}) => {
  const spells = [BOLT, ysystemSpell("Cura", { healing: "5" })];
  const { gm, player } = await seat(table, [
    mage(spells),
    ogre("Rata", { health: { value: 8, max: 8 }, attributes: { fue: 7 } }),
  ]);
  const sheet = await openSheet(player, "Mage");
  await target(player, "Rata");
  const wound = await quickCast(sheet, "Bolt", 3, 3);
  const prompts = cardOf(gm, wound).locator(".magia-check");
  await expect(prompts).toHaveText([
    /la Salud baja de 7\s+Dificultad 5/,
    /la Salud baja de 4\s+Dificultad 5/,
  ]);
  await expect(lineOf(player, await quickCast(sheet, "Bolt", 3, 3), "Rata")).toContainText("Muerto");
  await sees(gm, "Rata", { health: 0, statuses: ["dead"] });
  await expect(prompts).toHaveCount(0);
  await quickCast(sheet, "Cura", 3, 3);
  await sees(gm, "Rata", { health: 0, statuses: ["dead"] });
  await setBar(gm, "Rata", 8);
  await sees(player, "Rata", { health: 8, statuses: [] });

  // With no dice left, the bonus counts alone.
  await setBar(gm, "Mage", 3);
  await sees(player, "Mage", { health: 3 });
  await target(player);
  await dice(player, { d6: [6, 6] });
  const roll = await posted(player, () => rollSkill(sheet, "memory", { shift: true }));
  await expect(cardOf(player, roll).locator(".magia-total")).toHaveText("4");
});

test("initiative is 1D + DES + INT, and ties go to DES, INT, PER and Agilidad", async ({ table }) => {
  const fighters = [
    [ogre("Suerte"), 6],
    [ogre("Des", { attributes: { des: 2 } }), 3],
    [ogre("Int", { attributes: { des: 1, int: 2 } }), 2],
    [ogre("Per", { attributes: { des: 1, int: 1, per: 3 } }), 3],
    [ogre("Agil", { attributes: { des: 1, int: 1 }, skills: { athletics: 3 } }), 3],
    // Dizziness does not take initiative's one die.
    [ogre("Resto", { attributes: { des: 1, int: 1 }, casting: { dice: 1 }, power: { value: 0 } }), 3],
  ] as const;
  const { gm } = await seat(table, fighters.map(([figure]) => figure).toReversed());
  const tracker = await sidebar(gm, "combat");
  await tracker.locator('[data-action="createCombat"]').click();
  await select(gm);
  await tracker.locator('[data-action="addTokens"]').click();
  for (const [{ name }, face] of fighters) {
    const entry = tracker.locator(".combatant", { has: gm.getByText(name, { exact: true }) });
    await dice(gm, { d6: [face] });
    await entry.locator('[data-action="rollInitiative"]').click();
    await expect(entry.locator('[data-action="rollInitiative"]')).toHaveCount(0);
  }
  await expect(tracker.locator(".combatant .name")).toHaveText(fighters.map(([{ name }]) => name));
  expect(await play(gm, ({ game }) => game.combat.turns.map(({ initiative }) => initiative))).toEqual([
    6, 5, 5, 5, 5, 5,
  ]);
});
