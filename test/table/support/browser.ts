// Using the spell browser as a user does.
import type { Locator, Page } from "@playwright/test";
import { closeWindow, launch, openSheet } from "./page.ts";
import { expect } from "./table.ts";

export const openBrowser = (page: Page) => launch(page, "items", "browser");

/** Opens the browser from a character's sheet, and closes the sheet. */
export async function browserFor(page: Page, name: string) {
  const sheet = await openSheet(page, name);
  await sheet.locator('[data-action="browse"]').first().dispatchEvent("click");
  const browser = page.locator(".magia-browser");
  await browser.waitFor();
  await sheet.dispatchEvent("pointerdown");
  await closeWindow(sheet);
  return browser;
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
