import type { Page } from "@playwright/test";
import { MARKUP } from "../../support/figures.ts";
import { PARTY } from "../../support/party.ts";
import { seededMage, SET_UP } from "../../support/seeds.ts";
import { notifications, sidebar } from "../support/page.ts";
import { member, openPanel, passTime, pool } from "../support/panel.ts";
import { play } from "../support/play.ts";
import { dice, expect, test } from "../support/table.ts";

test.use({ world: PARTY });

async function cast(page: Page, name: string) {
  await dice(page, { d6: [4, 4] });
  await play(
    page,
    async ({ game }, name) =>
      void (await game.system.api.cast(game.actors.getName("Mage").items.getName(name), { dialog: false })),
    name,
  );
}

test("the panel shows the party, and follows it without disturbing a typed amount", async ({ table }) => {
  const panel = await openPanel(await table.join());
  await expect(panel.locator(".magia-member")).toHaveCount(3);
  await expect(member(panel, "Mage").locator(".magia-member-amount")).toHaveText([
    "5 / 18",
    "12 / 18",
    "20 / 20",
    "1 / 5",
  ]);
  await expect(member(panel, "Sorceress").locator(".magia-member-pool")).toHaveText(["Hit points 9 / 12"]);
  await expect(member(panel, MARKUP).locator(".magia-tag")).toHaveText(["Dizzy"]);

  await panel.locator('[name="amount"]').fill("1,");
  await cast(await table.join("player1"), "Rite");
  await expect(panel.locator('[data-timer="casting"]')).toHaveText("Casting: Rite turn 1 of 3");
  await expect(panel.locator('[name="amount"]')).toHaveValue("1,");
  await expect(panel.locator('[name="amount"]')).toBeFocused();
});

test("a running spell shows its time, and is ended by the clock or by a click", async ({ table }) => {
  const page = await table.join();
  const panel = await openPanel(page);
  const effect = panel.locator('[data-timer="effect"]');
  await cast(page, "Ward");
  await expect(pool(panel, "Mage", "power")).toHaveText("3 / 18");
  await expect(member(panel, "Mage").locator(".magia-tag")).toHaveText(["Blessed"]);
  await expect(effect).toContainText("2 hours");
  await panel.getByText("+1 hour").click();
  await expect(effect).toContainText("1 hour");
  await panel.getByText("+1 hour").click();
  await expect(effect).toHaveCount(0);
  await expect(panel.locator(".magia-clock")).toHaveText("Day 1 02:00:00");

  await cast(page, "Ward");
  await effect.getByRole("button", { name: "End" }).click();
  await expect(effect).toHaveCount(0);
  await expect(member(panel, "Mage").locator(".magia-tag")).toHaveCount(0);
  await expect(member(panel, "Mage").locator(".magia-member-name")).toBeFocused();
});

test("any amount of time passes, a bad one is refused, and doses spoil", async ({ table }) => {
  const page = await table.join();
  const panel = await openPanel(page);
  const doses = panel.locator('[data-timer="dose"]');
  await expect(doses).toHaveText(["2 × Salve spoils in 2 days"]);
  for (const bad of ["", "0", "-1", "soon", "1e3", "9999999"]) {
    await panel.locator('[name="amount"]').fill(bad);
    await panel.locator('[name="amount"]').press("Enter");
    await expect(notifications(page, "warning").first()).toContainText("Write a number");
    await notifications(page).first().dispatchEvent("click");
    await expect(notifications(page)).toHaveCount(0);
  }
  await panel.locator('[name="amount"]').fill("25,5");
  await panel.locator('[name="amount"]').press("Enter");
  await expect(panel.locator(".magia-clock")).toHaveText("Day 2 01:30:00");
  await expect(panel.locator(".magia-urgent")).toHaveText(["2 × Salve spoils in 22 hours 30 minutes"]);

  await passTime(page, 22.5, "hours");
  await openPanel(page);
  await expect(doses).toHaveText(["2 × Salve spoiled", "Honey spoils in 7 days"]);
});

test.describe("with no characters", () => {
  test.use({ world: { settings: SET_UP } });

  test("the settings open the one panel, which says what to do next", async ({ table }) => {
    const page = await table.join();
    const panel = await openPanel(page);
    const first = await panel.elementHandle();
    await (await sidebar(page, "settings")).getByText("Open the panel").click();
    await expect(panel.locator(".magia-empty")).toContainText("Create a player’s character");
    await play(page, async ({ Actor }, data) => void (await Actor.create(data)), seededMage());
    await expect(member(panel, "Mage")).toBeVisible();
    expect(await first!.evaluate((element) => element.isConnected)).toBe(true);
  });
});
