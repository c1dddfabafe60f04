// A small world for the tests of the spell browser and the GM's panel.
import type { Page } from "@playwright/test";
import { FORMAT } from "../../src/data/migrations/format.ts";
import { openSheet } from "./support/page.ts";
import { closeWindow } from "./support/panel.ts";
import { USER_IDS } from "./support/table.ts";

export const MARKUP = `<img src=x onerror="alert(1)"> & <b>"bold"</b>`;
export const LONG = "Najneobhospodarovávateľnejšie zaklínadlo deviatich podtatranských černokňažníkov";

/** A world that is set up: no welcome opens, and no migration loads its packs. */
export const settings = [
  { key: "magia.ruleSets", value: '"both"' },
  { key: "magia.formatVersion", value: FORMAT },
];

export const ysystem = (name: string, system: object = {}, more: object = {}) => ({
  name,
  type: "ysystemSpell",
  system,
  ...more,
});
export const d20 = (name: string, system: object = {}) => ({ name, type: "d20Spell", system });

export const pack = (name: string, documents: any[], more: object = {}, locked = false) => ({
  metadata: { name, label: name, type: "Item", ...more },
  documents,
  locked,
});

const ownership = { default: 0, [USER_IDS.player1]: 3 };

/** 2D and INT +4; Power 18, Health 18, Stability 20, feats 5. */
export const mage = (name = "Mage", system: object = {}, more: object = {}) => ({
  name,
  type: "ysystemCharacter",
  ownership,
  system: { attributes: { car: 0, des: 2, fue: 1, int: 4, per: 3 }, casting: { dice: 2 }, ...system },
  ...more,
});

/** Intelligence +3. */
export const sorceress = (name = "Sorceress", system: object = {}) => ({
  name,
  type: "d20Character",
  ownership,
  system: { attributes: { int: 16 }, health: { value: 9, max: 12 }, ...system },
});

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

/** Runs in the page, with its globals as the first argument. */
export function inWorld<T, A = undefined>(page: Page, run: (globals: any, argument: A) => T, argument?: A) {
  const source = `(${run.toString()})(globalThis, ${JSON.stringify(argument)})`;
  return page.evaluate(source) as Promise<Awaited<T>>;
}
