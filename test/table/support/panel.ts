// Using the GM's panel and the sleep dialog as a user does.
import type { Locator, Page } from "@playwright/test";
import { answer, closeWindow, launch } from "./page.ts";
import { expect } from "./table.ts";

export const openPanel = (page: Page) => launch(page, "actors", "panel");

export const worldTime = (page: Page): Promise<number> =>
  page.evaluate(() => (globalThis as any).game.time.worldTime);

export function member(panel: Locator, name: string) {
  return panel.locator(".magia-member", { has: panel.page().getByRole("button", { name, exact: true }) });
}

/** Reads "7 / 18". */
export function pool(panel: Locator, name: string, key: "power" | "health" | "stability" | "feats") {
  return member(panel, name).locator(`[data-pool="${key}"] .magia-member-amount`);
}

const UNITS = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 };

/** Like the next three, this opens the panel and closes it again. */
export async function passTime(page: Page, amount: number, unit: keyof typeof UNITS) {
  const panel = await openPanel(page);
  const before = await worldTime(page);
  await panel.locator('[name="amount"]').fill(String(amount));
  await panel.locator('[name="unit"]').selectOption(String(UNITS[unit]));
  await panel.locator('[type="submit"]').click();
  await expect.poll(() => worldTime(page)).toBe(before + Math.round(amount * UNITS[unit]));
  await closeWindow(panel);
}

export async function sleepParty(page: Page, hours: number, awake: string[] = []) {
  const panel = await openPanel(page);
  await panel.locator('[data-action="sleep"]').click();
  await confirmSleep(page, hours, awake);
  await closeWindow(panel);
}

async function begin(page: Page, action: "night" | "adventure") {
  const panel = await openPanel(page);
  await panel.locator(`[data-action="${action}"]`).click();
  const key = `MAGIA.Panel.${action}Done`;
  const done = await page.evaluateHandle(() => [
    ...document.querySelectorAll("#notifications .notification"),
  ]);
  await answer(page, "yes");
  await page.waitForFunction(
    ([old, key]) =>
      [...document.querySelectorAll("#notifications .notification")].some(
        (each) =>
          !old.includes(each) && each.textContent.includes((globalThis as any).game.i18n.localize(key)),
      ),
    [done, key] as const,
  );
  await closeWindow(panel);
}

export const newNight = (page: Page) => begin(page, "night");

export const newAdventure = (page: Page) => begin(page, "adventure");

/** Fills in the sleep dialog that is open, from a sheet or from the panel. */
export async function confirmSleep(page: Page, hours: number, awake: string[] = []) {
  const dialog = page.locator(".magia-sleep");
  await dialog.locator('[name="hours"]').fill(String(hours));
  for (const name of awake) await dialog.getByLabel(name, { exact: true }).uncheck();
  await dialog.locator('[type="submit"]').click();
  await expect(dialog).toHaveCount(0);
}
