// Potions and ointments.
import { changes, mage, mageWith, ogre, ysystemSpell } from "../../support/figures.ts";
import { posted, undoCard } from "../support/cards.ts";
import { confirmRoll, quickCast, useItem } from "../support/rolls.ts";
import { clickItem, closeWindow, giveDose, openSheet, row, showTab } from "../support/sheets.ts";
import { SPANISH } from "../support/spanish.ts";
import { notice, sees } from "../support/state.ts";
import { expect, test } from "../support/table.ts";
import { advanceTime } from "../support/world.ts";

test("each button of the last dose's card works, and undo brings the dose back", async ({ table }) => {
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
  const { gm, player } = await table.seat(figures, SPANISH);
  const sheet = await openSheet(player, "Mage");
  await quickCast(player, "Mage", "Tónico", 3, 3);
  sees(player, "Mage", { health: 12, power: 15, effects: [], items: ["Tónico", "Tónico"] });
  await showTab(sheet, "gear");
  expect(row(sheet, "Tónico").text).toContain("No caduca");
  await clickItem(sheet, "Tónico");
  await closeWindow(sheet);
  const card = await confirmRoll(player);
  sees(gm, "Mage", { health: 15, power: 15, effects: ["Tónico"], items: ["Tónico"] });

  await player.card(card).find("summary").click();
  expect(player.card(card).find("details .magia-tag", "Curación 3").isShown).toBe(true);
  await gm.target("Ogre");
  await gm.press(card, "retarget");
  expect(player.card(card).line("Ogre").text).toContain("Salud +3");
  sees(player, "Ogre", { health: 53, effects: ["Tónico"] });
  sees(player, "Mage", { health: 12, effects: [], items: ["Tónico"] });
  const ended = await posted(player, () => player.press(card, "end"));
  sees(gm, "Ogre", { health: 53, effects: [] });
  await undoCard(gm, ended);
  sees(gm, "Ogre", { effects: ["Tónico"] });
  await undoCard(gm, card);
  sees(player, "Ogre", { health: 50, effects: [] });
  sees(player, "Mage", { health: 12, power: 15, items: ["Tónico", "Tónico"] });
});

test("doses stack, keep their result against a victim, need no Power, and spoil on the second", async ({
  table,
}) => {
  const poison = ysystemSpell("Veneno", {
    against: "composure",
    damage: "6",
    expiry: { unit: "hours", value: 1 },
  });
  const { gm, player } = await table.seat(
    [
      mage([poison]),
      mage([], { name: "Bruno", system: { casting: { dice: 0 } } }),
      ogre("Débil", { defences: { composure: 11 } }),
      ogre("Firme", { defences: { composure: 12 } }),
    ],
    SPANISH,
  );
  const sheet = await openSheet(player, "Mage");
  const doses = sheet.find('[data-shelf="doses"] .magia-item-name');
  await quickCast(player, "Mage", "Veneno", 3, 4);
  await quickCast(player, "Mage", "Veneno", 1, 2);
  await advanceTime(gm, 600);
  await quickCast(player, "Mage", "Veneno", 5, 5);
  sees(player, "Mage", { power: 11 });
  await showTab(sheet, "gear");
  expect(doses.texts).toEqual(["Veneno ×2"]);

  // The dose that spoils first goes first, with its 11.
  await giveDose(sheet, "Veneno", "Bruno");
  await player.target("Débil", "Firme");
  await useItem(player, "Bruno", "Veneno");
  const card = await confirmRoll(player, 6, 6);
  expect(player.card(card).text).toContain("Resultado guardado: 11");
  sees(gm, "Débil", { health: 94 });
  sees(gm, "Firme", { health: 100 });
  sees(gm, "Bruno", { items: [], power: 0 });

  await advanceTime(gm, 3599);
  expect(row(sheet, "Veneno").text).toContain("Caduca en 1 segundo");
  await advanceTime(gm, 1);
  expect(sheet.find('[data-shelf="spoiled"]').text).toContain("Veneno");
  await player.api.use(player.actor("Mage").itemTypes.ysystemDose[0], { dialog: false });
  notice(player, "Veneno ha caducado y ya no hace nada.");
  sees(gm, "Mage", { items: ["Veneno", "Veneno"] });
});
