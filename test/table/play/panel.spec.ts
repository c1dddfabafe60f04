import type { Page } from "@playwright/test";
import { dose, MARKUP, ysystemSpell } from "../../support/figures.ts";
import { answer, notifications, openSheet, sidebar } from "../support/page.ts";
import {
  confirmSleep,
  member,
  newAdventure,
  newNight,
  openPanel,
  passTime,
  pool,
  sleepParty,
  worldTime,
} from "../support/panel.ts";
import { play } from "../support/play.ts";
import { seededMage, seededSorceress, SET_UP } from "../../support/seeds.ts";
import { dice, expect, test } from "../support/table.ts";

const [HOUR, DAY] = [3600, 86_400];
const items = [
  ysystemSpell("Ward", {
    duration: { value: 2, unit: "hours" },
    changes: [{ kind: "status", value: "bless" }],
  }),
  ysystemSpell("Rite", { castingTime: { value: 3, unit: "rounds" } }),
  dose("Salve", 2 * DAY),
  dose("Salve", 2 * DAY),
  dose("Honey", 9 * DAY),
  dose("Brandy", null),
];

test.use({
  world: {
    settings: SET_UP,
    actors: [
      seededMage("Mage", { power: { value: 5 }, feats: { value: 1 }, health: { value: 12 } }, { items }),
      seededMage(MARKUP, { power: { value: 0 } }),
      seededSorceress(),
      seededMage("Foe", {}, { type: "ysystemNpc", ownership: { default: 0 } }),
    ],
  },
});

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

test("the party's sleep is previewed, spares who stays awake, and moves the clock once", async ({
  table,
}) => {
  const page = await table.join();
  const panel = await openPanel(page);
  await panel.locator('[data-action="sleep"]').click();
  const dialog = page.locator(".magia-sleep");
  const gain = (name: string) =>
    dialog.locator(".magia-sleeper", { hasText: name }).locator(".magia-sleeper-gain");
  await expect(gain("Mage")).toHaveText("+13");
  await dialog.locator('[name="hours"]').fill("a while");
  await expect(dialog.locator('[type="submit"]')).toBeDisabled();
  await dialog.getByRole("button", { name: "4 hours" }).click();
  await expect(gain(MARKUP)).toHaveText("+9");
  await dialog.getByLabel(MARKUP).uncheck();
  await expect(gain(MARKUP)).toHaveText("+0");
  await expect(dialog).toContainText("Power 5 → 14 of 18");
  await dialog.locator('[type="submit"]').evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await expect(dialog).toHaveCount(0);
  await expect(pool(panel, "Mage", "power")).toHaveText("14 / 18");
  await expect(pool(panel, MARKUP, "power")).toHaveText("0 / 18");
  expect(await worldTime(page)).toBe(4 * HOUR);

  await sleepParty(page, 1, ["Mage", "Sorceress"]);
  await openPanel(page);
  await expect(pool(panel, MARKUP, "power")).toHaveText("2 / 18");
  expect(await worldTime(page)).toBe(5 * HOUR);
});

for (const user of ["gm", "player1"] as const) {
  test(`sleep from a sheet never moves the clock (${user})`, async ({ table }) => {
    const page = await table.join(user);
    await (await openSheet(page, "Mage")).locator('[data-action="sleep"]').first().click();
    await expect(page.locator(".magia-sleep")).toContainText("The clock does not move");
    await confirmSleep(page, 2);
    await expect.poll(() => play(page, ({ game }) => game.actors.getName("Mage").system.power.value)).toBe(9);
    expect(await worldTime(page)).toBe(0);
  });
}

test("a new game night and a new adventure reset what they say, once confirmed", async ({ table }) => {
  const page = await table.join();
  const panel = await openPanel(page);
  const amounts = member(panel, "Mage").locator(".magia-member-amount");
  await panel.locator('[data-action="adventure"]').click();
  await expect(page.locator("dialog")).toContainText("all their Power back");
  await answer(page, "no");

  await newNight(page);
  await openPanel(page);
  await expect(amounts).toHaveText(["5 / 18", "12 / 18", "20 / 20", "5 / 5"]);
  await newAdventure(page);
  await openPanel(page);
  await expect(amounts).toHaveText(["18 / 18", "12 / 18", "20 / 20", "5 / 5"]);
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
