// Importing and exporting spell lists as a GM does.
import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { openBrowser } from "./browser.ts";
import { play } from "./play.ts";
import { expect } from "./table.ts";

export async function openImport(page: Page) {
  const browser = await openBrowser(page);
  await browser.locator('[data-action="import"]').click();
  const window = page.locator("#magia-import");
  await expect(window).toBeVisible();
  await browser.locator('.window-header [data-action="close"]').dispatchEvent("click");
  await expect(browser).toHaveCount(0);
  return window;
}

export const clickAction = (window: Locator, action: string) =>
  window.locator(`.window-content [data-action="${action}"]`).click();

/** Chooses a file by its path, or one that holds these bytes. */
export async function chooseFile(window: Locator, file: string | Buffer) {
  const chooser = window.page().waitForEvent("filechooser");
  await clickAction(window, "choose");
  await (
    await chooser
  ).setFiles(typeof file === "string" ? file : { name: "list.csv", mimeType: "text/csv", buffer: file });
}

export async function confirmImport(window: Locator) {
  await clickAction(window, "confirm");
  await expect(window.locator(".magia-import-done")).toBeVisible({ timeout: 40_000 });
}

export const rows = (window: Locator, status: string) => window.locator(`tr[data-status="${status}"]`);

export const counter = (window: Locator, filter: string) => window.locator(`[data-filter="${filter}"] b`);

/** The source data of a compendium's spells. */
export function storedSpells(page: Page, pack = "world.magia-grimoire"): Promise<any[]> {
  return play(
    page,
    async ({ game }, id) =>
      ((await game.packs.get(id)?.getDocuments()) ?? []).map((item: any) => item.toObject()),
    pack,
  );
}

export async function downloaded(page: Page, start: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
