// Using the GM's panel and the sleep dialog as a user does.
import type { Locator, Page } from "@playwright/test";
import { closeWindow, launch } from "./page.ts";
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

/** This opens the panel and closes it again. */
export async function passTime(page: Page, amount: number, unit: keyof typeof UNITS) {
  const panel = await openPanel(page);
  const before = await worldTime(page);
  await panel.locator('[name="amount"]').fill(String(amount));
  await panel.locator('[name="unit"]').selectOption(String(UNITS[unit]));
  await panel.locator('[type="submit"]').click();
  await expect.poll(() => worldTime(page)).toBe(before + Math.round(amount * UNITS[unit]));
  await closeWindow(panel);
}

/** Fills in the sleep dialog that is open, from a sheet or from the panel. */
export async function confirmSleep(page: Page, hours: number, awake: string[] = []) {
  const dialog = page.locator(".magia-sleep");
  await dialog.locator('[name="hours"]').fill(String(hours));
  for (const name of awake) await dialog.getByLabel(name, { exact: true }).uncheck();
  await dialog.locator('[type="submit"]').click();
  await expect(dialog).toHaveCount(0);
}
