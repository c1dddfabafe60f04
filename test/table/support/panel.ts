// Using the GM's panel, the sleep dialog and the spell browser as a user does.
import { expect, type Locator, type Page } from "@playwright/test";
import { sidebar, type Tab } from "./page.ts";

/** Presses one of Magia's sidebar buttons, and goes back to the tab that was showing. */
async function launch(page: Page, tab: Tab, name: "panel" | "browser") {
  const before = (await page.locator("#sidebar-tabs .active").getAttribute("data-tab")) as Tab;
  await (await sidebar(page, tab)).locator(`[data-magia-open="${name}"]`).dispatchEvent("click");
  await sidebar(page, before);
  const window = page.locator(`#magia-${name}`);
  await expect(window).toBeVisible();
  return window;
}

export const openPanel = (page: Page) => launch(page, "actors", "panel");
export const openBrowser = (page: Page) => launch(page, "items", "browser");

export async function closeWindow(window: Locator) {
  await window.locator('.window-header [data-action="close"]').click();
  await expect(window).toHaveCount(0);
}

export const answer = (page: Page, button: string) =>
  page.locator(`dialog [data-action="${button}"]`).click();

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

export const spellNames = (browser: Locator) => browser.locator(".magia-spell-name");

export function spellRow(browser: Locator, name: string) {
  return browser.locator(".magia-spell", { has: browser.page().getByRole("button", { name, exact: true }) });
}

export async function findSpell(browser: Locator, name: string) {
  await browser.locator('[name="query"]').fill(name);
  const row = spellRow(browser, name);
  await expect(row).toBeVisible();
  return row;
}

/** Finds a spell, opens its row and presses one of the buttons there. */
export async function spellAction(
  browser: Locator,
  name: string,
  action: "sheet" | "edit" | "duplicate" | "delete" | "spellCopies",
) {
  const row = await findSpell(browser, name);
  if (!(await row.locator(".magia-spell-details").count())) await spellNames(row).click();
  await row.locator(`[data-action="${action}"]`).click();
}

/** Adds or learns a spell, in a browser that was opened for a character. */
export async function takeSpell(browser: Locator, name: string) {
  const row = await findSpell(browser, name);
  await row.locator('[data-action="add"]').click();
  await expect(row.locator('[data-action="add"]')).toHaveCount(0);
}
