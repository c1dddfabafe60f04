// Sleep, game nights and adventures, from the GM's panel and from a sheet.
import { MARKUP } from "../../support/figures.ts";
import { PARTY } from "../../support/party.ts";
import { beginNew, confirmSleep, member, openPanel, pool } from "../support/panel.ts";
import { openSheet } from "../support/sheets.ts";
import { expect, test as base } from "../support/table.ts";

const HOUR = 3600;

const test = base.extend({ options: { world: PARTY } });

test("the party's sleep is previewed, spares who stays awake, and moves the clock once", async ({
  table,
}) => {
  const gm = await table.join("gm", { chat: true });
  const panel = await openPanel(gm);
  await panel.action("sleep").click();
  const dialog = gm.find(".magia-sleep");
  const confirm = dialog.find('[type="submit"]');
  const gain = (name: string) => dialog.find(".magia-sleeper", name).find(".magia-sleeper-gain").text;
  expect(gain("Mage")).toBe("+13");
  await dialog.find('[name="hours"]').fill("a while");
  expect(confirm.isDisabled).toBe(true);
  await dialog.find("button", "4 hours").click();
  expect(gain(MARKUP)).toBe("+9");
  await dialog.labelled(MARKUP).fill(false);
  expect(gain(MARKUP)).toBe("+0");
  expect(dialog.text).toContain("Power 5 → 14 of 18");
  const { element: button } = confirm;
  await gm.settle([button.click(), button.click()]);
  expect(dialog.count).toBe(0);
  expect(pool(panel, "Mage", "power")).toBe("14 / 18");
  expect(pool(panel, MARKUP, "power")).toBe("0 / 18");
  expect(gm.game.time.worldTime).toBe(4 * HOUR);

  await panel.action("sleep").click();
  await confirmSleep(gm, 1, ["Mage", "Sorceress"]);
  expect(pool(panel, MARKUP, "power")).toBe("2 / 18");
  expect(gm.game.time.worldTime).toBe(5 * HOUR);
});

for (const user of ["gm", "player1"] as const) {
  test(`sleep from a sheet never moves the clock (${user})`, async ({ table }) => {
    const tab = await table.join(user, { chat: true });
    const sleeper = tab.game.actors.getName("Mage");
    await (await openSheet(tab, sleeper)).action("sleep").first.click();
    expect(tab.find(".magia-sleep").text).toContain("The clock does not move");
    await confirmSleep(tab, 2);
    expect(sleeper.system.power.value).toBe(9);
    expect(tab.game.time.worldTime).toBe(0);
  });
}

test("a new game night and a new adventure reset what they say, once confirmed", async ({ table }) => {
  const gm = await table.join("gm", { chat: true });
  const panel = await openPanel(gm);
  const amounts = member(panel, "Mage").find(".magia-member-amount");
  await panel.action("adventure").click();
  expect(gm.find("dialog").text).toContain("all their Power back");
  await gm.answer("no");

  await beginNew(gm, "night");
  expect(amounts.texts).toEqual(["5 / 18", "12 / 18", "20 / 20", "5 / 5"]);
  await beginNew(gm, "adventure");
  expect(amounts.texts).toEqual(["18 / 18", "12 / 18", "20 / 20", "5 / 5"]);
});
