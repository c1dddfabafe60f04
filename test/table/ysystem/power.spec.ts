// Power, sleep, learning and the world's settings.
import { lineOf, posted, sumOf, thrown } from "../support/cards.ts";
import { BOLT, mage, mageWith, ogre, ysystemSpell } from "../../support/figures.ts";
import { notice, openSheet, setBar, target, tokenIcons } from "../support/page.ts";
import { confirmSleep, newAdventure, newNight, worldTime } from "../support/panel.ts";
import { play, seat, setSetting } from "../support/play.ts";
import { cancelRoll, chance, quickCast, rollDialog } from "../support/rolls.ts";
import { castSpell, dropOn, rollSkill, row } from "../support/sheets.ts";
import { sees } from "../support/state.ts";
import { dice, expect, test } from "../support/table.ts";

test("scene 4: at 0 Power the die is really missing from a skill roll, until Power rises", async ({
  table,
}) => {
  const { player } = await seat(table, [mageWith({ power: { value: 1 }, skills: { memory: 3 } }, [BOLT])]);
  const sheet = await openSheet(player, "Mage");
  async function remember() {
    await dice(player, { d6: [2, 3, 4] });
    return posted(player, () => rollSkill(sheet, "memory", { shift: true }));
  }
  // One point is enough, and the roll that empties the pool keeps its dice.
  expect(await thrown(player, await quickCast(sheet, "Bolt", 3, 3))).toBe(2);
  await expect(tokenIcons(player, "Mage")).toHaveAttribute("alt", "Mareado");
  const dizzy = await remember();
  await expect(sumOf(player, dizzy)).toHaveText("2 + 3 + 4 (Inteligencia) = 9");
  expect(await thrown(player, dizzy)).toBe(2);

  // One character's sleep leaves the clock alone.
  await sheet.locator('[data-action="sleep"]').click();
  await posted(player, () => confirmSleep(player, 1));
  await sees(player, "Mage", { power: 2, statuses: [] });
  expect(await worldTime(player)).toBe(0);
  expect(await thrown(player, await remember())).toBe(3);
});

test("a sleep that gives nothing back says so", async ({ table }) => {
  const { player } = await seat(table, [mage()]);
  await (await openSheet(player, "Mage")).locator('[data-action="sleep"]').click();
  const card = await posted(player, () => confirmSleep(player, 8));
  await expect(lineOf(player, card, "Mage")).toHaveText(/Mage\s+Sin cambios/);
});

test("the settings make a tie fail, demand the full cost and hide a PNJ's defences", async ({ table }) => {
  const { gm, player } = await seat(table, [mage([BOLT]), ogre("Ogre", { defences: { agility: 11 } })]);
  const sheet = await openSheet(player, "Mage");
  await target(player, "Ogre");
  await setSetting(gm, "strictDefence", true);
  await castSpell(sheet, "Bolt");
  await expect(chance(player)).toHaveText("41,7 %");
  await cancelRoll(player);
  await expect(lineOf(player, await quickCast(sheet, "Bolt", 3, 4), "Ogre")).toHaveText(
    /Fallo\s+Agilidad 11/,
  );

  await setSetting(gm, "ysystemSecrets", true);
  await castSpell(sheet, "Bolt");
  await expect(rollDialog(player).locator("[data-odds]")).toHaveText("Defensa secreta");
  await expect(chance(player)).toHaveCount(0);
  await cancelRoll(player);
  const card = await quickCast(sheet, "Bolt", 4, 4);
  await expect(lineOf(player, card, "Ogre")).toHaveText(/Impacto\s+Salud −5/);
  await expect(lineOf(gm, card, "Ogre")).toContainText("Agilidad 11");

  await setSetting(gm, "fullCost", true);
  await setBar(gm, "Mage", 1, "bar2");
  await sees(player, "Mage", { power: 1 });
  await castSpell(sheet, "Bolt", { shift: true });
  await notice(player, "El hechizo cuesta 2 de Poder y Mage tiene 1.");
  await sees(player, "Mage", { power: 1 });
});

test("a player learns a learnable spell with the GM's mark, and only the GM gives any other", async ({
  table,
}) => {
  const { gm, player } = await seat(table, [mage()]);
  const [light, secret] = await play(
    gm,
    async ({ Item }, spells) => {
      const create = (spell) => Item.create({ ...spell, ownership: { default: 2 } });
      return (await Promise.all(spells.map(create))).map(({ uuid }) => uuid);
    },
    [ysystemSpell("Luz"), ysystemSpell("Arcano", { learnable: false })],
  );
  await expect.poll(() => play(player, ({ game }) => game.items.size)).toBe(2);
  const sheet = await openSheet(player, "Mage");
  await dropOn(sheet, secret);
  await notice(player, "Arcano no se puede aprender.");
  await dropOn(sheet, light);
  await expect(sheet.locator('[data-shelf="learning"]')).toContainText("Luz");
  await expect(row(sheet, "Luz").locator('[data-action="useItem"], [data-action="markLearned"]')).toHaveCount(
    0,
  );
  expect(await play(player, ({ cast }) => cast("Mage", "Luz"))).toBeNull();
  await notice(player, "Luz aún se está aprendiendo.");
  await sees(gm, "Mage", { power: 17, items: ["Luz"] });

  const gmSheet = await openSheet(gm, "Mage");
  await row(gmSheet, "Luz").locator('[data-action="markLearned"]').click();
  await dropOn(gmSheet, secret);
  await quickCast(sheet, "Luz", 3, 3);
  await quickCast(sheet, "Arcano", 3, 3);
  await sees(gm, "Mage", { power: 13 });
});

test("a new night renews what counts once a night, and a new adventure Power too", async ({ table }) => {
  const spent = { power: { value: 0 }, feats: { value: 1 }, marks: ["flashback", "minorFlaw"] };
  const witch = ogre("Bruja", { casting: { dice: 1 }, power: { value: 3 } });
  const { gm, player } = await seat(table, [mageWith(spent), witch]);
  const sheet = await openSheet(player, "Mage");
  const used = sheet.getByRole("group", { name: "Ya usado en esta sesión" }).locator(":checked");
  const checks = sheet.locator('[data-running="check"]');
  await expect(used).toHaveCount(2);
  await setBar(gm, "Mage", 15);
  await expect(checks).toHaveCount(1);
  await gm.locator('#chat [data-magia="waive"]').click();
  await expect(checks).toHaveCount(0);

  await newNight(gm);
  await sees(player, "Mage", { power: 0, feats: 5, health: 15, statuses: ["dizzy"] });
  await expect(used).toHaveCount(0);
  await setBar(gm, "Mage", 16);
  await sees(gm, "Mage", { health: 16 });
  await setBar(gm, "Mage", 14);
  await expect(checks).toHaveCount(1);

  await newAdventure(gm);
  await sees(player, "Mage", { power: 17, health: 14, statuses: [] });
  await sees(gm, "Bruja", { power: 8 });
});
