// Opening, reading and confirming the roll dialog.
import type { Locator, Page } from "@playwright/test";
import { posted, postedOfKind } from "./cards.ts";
import { closeWindow, drawn, openSheet, target } from "./page.ts";
import { castSpell, closeSheet, useItem } from "./sheets.ts";
import { dice, type Faces } from "./table.ts";

export const rollDialog = (page: Page) => page.locator(".magia-roll");
export const chance = (page: Page) => rollDialog(page).locator(".magia-chance");
export const formula = (page: Page) => rollDialog(page).locator(".magia-formula");
export const targetNames = (page: Page) => rollDialog(page).locator(".magia-roll-targets li label");

/** Targets some tokens and clicks a spell or a weapon on a sheet. The dialog is left open. */
export async function use(page: Page, who: string, what: string, ...targets: string[]) {
  await target(page, ...targets);
  const sheet = await openSheet(page, who);
  await useItem(sheet, what);
  await closeSheet(sheet);
  return rollDialog(page);
}

/** Confirms the open roll dialog, with these d6 to come, and gives the card once it is applied. */
export async function confirmRoll(page: Page, ...d6: number[]) {
  await dice(page, { d6 });
  return posted(page, () => rollDialog(page).locator('[type="submit"]').click());
}

/** Confirms the open roll dialog, with any dice to come, and gives the card of that kind. */
export async function submit(page: Page, kind: string, ...faces: Faces[]) {
  await drawn(page);
  await dice(page, ...faces);
  return postedOfKind(page, kind, () => rollDialog(page).locator("[type=submit]").click());
}

export async function cancelRoll(page: Page) {
  await drawn(page);
  await closeWindow(rollDialog(page));
}

/** Shift-clicks a spell, with these faces to come. */
export async function quickCast(sheet: Locator, name: string, ...d6: number[]) {
  await dice(sheet.page(), { d6 });
  return posted(sheet.page(), () => castSpell(sheet, name, { shift: true }));
}
