// Potions and ointments.
import { cardOf, lineOf, posted, press, undoCard } from "../support/cards.ts";
import { changes, mage, mageWith, ogre, ysystemSpell } from "../../support/figures.ts";
import { notice, openSheet, target } from "../support/page.ts";
import { passTime } from "../support/panel.ts";
import { play, seat } from "../support/play.ts";
import { confirmRoll, quickCast } from "../support/rolls.ts";
import { giveDose, row, showTab, useItem } from "../support/sheets.ts";
import { sees } from "../support/state.ts";
import { expect, test } from "../support/table.ts";

test("scene 6: each button of the last dose's card works, and undo brings the dose back", async ({
  table,
}) => {
  const tonic = ysystemSpell("Tónico", {
    potion: true,
    healing: "3",
    duration: { unit: "hours", value: 1 },
    changes: changes({ fue: "+2" }),
  });
  const figures = [
    mageWith({ health: { value: 12, max: 20 } }, [tonic]),
    ogre("Ogre", { health: { value: 50, max: 100 } }),
  ];
  const { gm, player } = await seat(table, figures);
  const sheet = await openSheet(player, "Mage");
  await quickCast(sheet, "Tónico", 3, 3);
  await sees(player, "Mage", { health: 12, power: 15, effects: [], items: ["Tónico", "Tónico"] });
  await showTab(sheet, "gear");
  await expect(row(sheet, "Tónico")).toContainText("No caduca");
  await row(sheet, "Tónico").locator('[data-action="useItem"]').click();
  const card = await confirmRoll(player);
  await sees(gm, "Mage", { health: 15, power: 15, effects: ["Tónico"], items: ["Tónico"] });

  await cardOf(player, card).locator("summary").click();
  await expect(cardOf(player, card).locator("details").getByText("Curación 3")).toBeVisible();
  await target(gm, "Ogre");
  await press(gm, card, "retarget");
  await expect(lineOf(player, card, "Ogre")).toContainText("Salud +3");
  await sees(player, "Ogre", { health: 53, effects: ["Tónico"] });
  await sees(player, "Mage", { health: 12, effects: [], items: ["Tónico"] });
  const ended = await posted(player, () => press(player, card, "end"));
  await sees(gm, "Ogre", { health: 53, effects: [] });
  await undoCard(gm, ended);
  await sees(gm, "Ogre", { effects: ["Tónico"] });
  await undoCard(gm, card);
  await sees(player, "Ogre", { health: 50, effects: [] });
  await sees(player, "Mage", { health: 12, power: 15, items: ["Tónico", "Tónico"] });
});

test("doses stack, keep their result against a victim, need no Power, and spoil on the second", async ({
  table,
}) => {
  const poison = ysystemSpell("Veneno", {
    against: "composure",
    damage: "6",
    expiry: { unit: "hours", value: 1 },
  });
  const { gm, player } = await seat(table, [
    mage([poison]),
    mage([], { name: "Bruno", system: { casting: { dice: 0 } } }),
    ogre("Débil", { defences: { composure: 11 } }),
    ogre("Firme", { defences: { composure: 12 } }),
  ]);
  const sheet = await openSheet(player, "Mage");
  const doses = sheet.locator('[data-shelf="doses"] .magia-item-name');
  await quickCast(sheet, "Veneno", 3, 4);
  await quickCast(sheet, "Veneno", 1, 2);
  await passTime(gm, 10, "minutes");
  await quickCast(sheet, "Veneno", 5, 5);
  await sees(player, "Mage", { power: 11 });
  await showTab(sheet, "gear");
  await expect(doses).toHaveText(["Veneno ×2"]);

  // The dose that spoils first goes first, with its 11.
  await giveDose(sheet, "Veneno", "Bruno");
  await target(player, "Débil", "Firme");
  await useItem(await openSheet(player, "Bruno"), "Veneno");
  const card = await confirmRoll(player, 6, 6);
  await expect(cardOf(player, card)).toContainText("Resultado guardado: 11");
  await sees(gm, "Débil", { health: 94 });
  await sees(gm, "Firme", { health: 100 });
  await sees(gm, "Bruno", { items: [], power: 0 });

  await passTime(gm, 3599, "seconds");
  await expect(row(sheet, "Veneno")).toContainText("Caduca en 1 segundo");
  await passTime(gm, 1, "seconds");
  await expect(sheet.locator('[data-shelf="spoiled"]')).toContainText("Veneno");
  await play(player, ({ api, actor }) => api.use(actor("Mage").itemTypes.ysystemDose[0], { dialog: false }));
  await notice(player, "Veneno ha caducado y ya no hace nada.");
  await sees(gm, "Mage", { items: ["Veneno", "Veneno"] });
});
