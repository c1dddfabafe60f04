// Power, sleep and the world's settings.
import { BOLT, mage, mageWith, ogre } from "../../support/figures.ts";
import { posted, thrown } from "../support/cards.ts";
import { beginNew, confirmSleep } from "../support/panel.ts";
import { askedCast, cancelRoll, chance, quickCast, rollDialog, useItem } from "../support/rolls.ts";
import { openSheet, rollSkill } from "../support/sheets.ts";
import { SPANISH } from "../support/spanish.ts";
import { notice, sees, tokenIcons } from "../support/state.ts";
import { expect, test } from "../support/table.ts";
import { setBar, setSetting } from "../support/world.ts";

test("at 0 Power the die is really missing from a skill roll, until Power rises", async ({ table }) => {
  const { player } = await table.seat(
    [mageWith({ power: { value: 1 }, skills: { memory: 3 } }, [BOLT])],
    SPANISH,
  );
  const sheet = await openSheet(player, "Mage");
  async function remember() {
    player.dice({ d6: [2, 3, 4] });
    return posted(player, () => rollSkill(sheet, "memory", { shift: true }));
  }
  // One point is enough, and the roll that empties the pool keeps its dice.
  expect(thrown(player, await askedCast(player, "Mage", "Bolt", 3, 3))).toBe(2);
  expect(tokenIcons(player, "Mage")).toMatchObject([{ name: "Mareado" }]);
  const dizzy = await remember();
  expect(player.card(dizzy).sum).toBe("2 + 3 + 4 (Inteligencia) = 9");
  expect(thrown(player, dizzy)).toBe(2);

  // One character's sleep leaves the clock alone.
  await sheet.action("sleep").click();
  await posted(player, () => confirmSleep(player, 1));
  sees(player, "Mage", { power: 2, statuses: [] });
  expect(player.game.time.worldTime).toBe(0);
  expect(thrown(player, await remember())).toBe(3);
});

test("a sleep that gives nothing back says so", async ({ table }) => {
  const { player } = await table.seat([mage()], SPANISH);
  await (await openSheet(player, "Mage")).action("sleep").click();
  const card = await posted(player, () => confirmSleep(player, 8));
  expect(player.card(card).line("Mage").text).toMatch(/Mage\s+Sin cambios/);
});

test("the settings make a tie fail, demand the full cost and hide a PNJ's defences", async ({ table }) => {
  const { gm, player } = await table.seat(
    [mage([BOLT]), ogre("Ogre", { defences: { agility: 11 } })],
    SPANISH,
  );
  await player.target("Ogre");
  await setSetting(gm, "strictDefence", true);
  await useItem(player, "Mage", "Bolt");
  expect(chance(player)).toBe("41,7 %");
  await cancelRoll(player);
  expect(player.card(await quickCast(player, "Mage", "Bolt", 3, 4)).line("Ogre").text).toMatch(
    /Fallo\s+Agilidad 11/,
  );

  await setSetting(gm, "ysystemSecrets", true);
  await useItem(player, "Mage", "Bolt");
  expect(rollDialog(player).find("[data-odds]").text).toBe("Defensa secreta");
  expect(rollDialog(player).find(".magia-chance").count).toBe(0);
  await cancelRoll(player);
  const card = await quickCast(player, "Mage", "Bolt", 4, 4);
  expect(player.card(card).line("Ogre").text).toMatch(/Impacto\s+Salud −5/);
  expect(gm.card(card).line("Ogre").text).toContain("Agilidad 11");

  await setSetting(gm, "fullCost", true);
  await setBar(gm, "Mage", 1, "bar2");
  sees(player, "Mage", { power: 1 });
  await useItem(player, "Mage", "Bolt", { shift: true });
  notice(player, "El hechizo cuesta 2 de Poder y Mage tiene 1.");
  sees(player, "Mage", { power: 1 });
});

test("a new night renews what counts once a night, and a new adventure Power too", async ({ table }) => {
  const spent = { power: { value: 0 }, feats: { value: 1 }, marks: ["flashback", "minorFlaw"] };
  const witch = ogre("Bruja", { casting: { dice: 1 }, power: { value: 3 } });
  const { gm, player } = await table.seat([mageWith(spent), witch], SPANISH);
  const sheet = await openSheet(player, "Mage");
  const used = sheet.find('[role="group"]', "Ya usado en esta sesión").find(":checked");
  const checks = sheet.find('[data-running="check"]');
  expect(used.count).toBe(2);
  await setBar(gm, "Mage", 15);
  expect(checks.count).toBe(1);
  await gm.find('#chat [data-magia="waive"]').click();
  expect(checks.count).toBe(0);

  await beginNew(gm, "night");
  sees(player, "Mage", { power: 0, feats: 5, health: 15, statuses: ["dizzy"] });
  expect(used.count).toBe(0);
  await setBar(gm, "Mage", 16);
  sees(gm, "Mage", { health: 16 });
  await setBar(gm, "Mage", 14);
  expect(checks.count).toBe(1);

  await beginNew(gm, "adventure");
  sees(player, "Mage", { power: 17, health: 14, statuses: [] });
  sees(gm, "Bruja", { power: 8 });
});
