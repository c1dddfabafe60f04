// Playing by clicks, for the tests of casting and of a Ysystem evening.
import type { Locator, Page } from "@playwright/test";
import { sidebar } from "./support/page.ts";
import { cardOf, type Figure, mage, play, rollDialog, stage, stateOf } from "./support/play.ts";
import { castSpell, row, showTab } from "./support/sheets.ts";
import { dice, expect, type Table } from "./support/table.ts";

/** A GM and a player at a table with these figures. */
export async function seat(table: Table, figures: Figure[], lang = "es") {
  const gm = await table.join("gm", { lang });
  await stage(gm, ...figures);
  return { gm, player: await table.join("player1", { lang }) };
}

/** The usual mage, with some values replaced. */
export const mageWith = (system: object, items: object[] = [], more: Partial<Figure> = {}) =>
  mage(items, { system: { ...mage().system, ...system }, ...more });

export const turns = (value: number) => ({ unit: "rounds", value });
export const changes = (values: Record<string, string>) =>
  Object.entries(values).map(([kind, value]) => ({ kind, value }));

/** Waits until this tab shows that state of an actor. */
export const sees = (page: Page, name: string, state: Record<string, unknown>) =>
  expect.poll(() => stateOf(page, name), name).toMatchObject(state);

export const cardIds = (page: Page): Promise<string[]> =>
  play(page, ({ game }) =>
    game.messages
      .filter(({ type, system }) => type === "card" && !["prompt", "tick"].includes(system.kind))
      .map(({ id }) => id),
  );

/** Does something that posts a card, and gives its id once the card is applied. */
export async function posted(page: Page, action: () => Promise<unknown>) {
  const before = await cardIds(page);
  await action();
  await expect.poll(() => cardIds(page)).toHaveLength(before.length + 1);
  const id = (await cardIds(page)).find((each) => !before.includes(each))!;
  await expect(cardOf(page, id).locator(".magia-card")).toHaveAttribute("data-state", "applied");
  return id;
}

/** Confirms the open roll dialog, with these faces to come. */
export async function confirmRoll(page: Page, ...d6: number[]) {
  await dice(page, { d6 });
  return posted(page, () => rollDialog(page).locator('[type="submit"]').click());
}

export async function cancelRoll(page: Page) {
  await rollDialog(page).locator('.window-header [data-action="close"]').click();
  await expect(rollDialog(page)).toHaveCount(0);
}

/** Shift-clicks a spell, with these faces to come. */
export async function quickCast(sheet: Locator, name: string, ...d6: number[]) {
  await dice(sheet.page(), { d6 });
  return posted(sheet.page(), () => castSpell(sheet, name, { shift: true }));
}

/** Presses a button of a card. */
export async function press(page: Page, id: string, action: string, subject?: string) {
  await page.bringToFront();
  const selector = `[data-magia="${action}"]${subject ? `[data-subject="${subject}"]` : ""}`;
  await cardOf(page, id).locator(selector).click();
}

export async function undoCard(gm: Page, id: string) {
  await press(gm, id, "undo");
  await expect(cardOf(gm, id).locator(".magia-card")).toHaveAttribute("data-state", "undone");
}

/** What a card says of one actor. */
export const lineOf = (page: Page, id: string, name: string) =>
  cardOf(page, id)
    .locator(".magia-lines > li")
    .filter({ has: page.locator(".magia-line-head").getByText(name, { exact: true }) });

export const sumOf = (page: Page, id: string) => cardOf(page, id).locator(".magia-sum");
export const verdictOf = (page: Page, id: string) => cardOf(page, id).locator(".magia-verdict strong");
export const choice = (page: Page, name: string) => rollDialog(page).locator(`[name="${name}"]`);
export const chance = (page: Page) => rollDialog(page).locator(".magia-chance");
export const formula = (page: Page) => rollDialog(page).locator(".magia-formula");

/** How many dice the card's Foundry roll really threw. */
export const thrown = (page: Page, id: string): Promise<number> =>
  play(
    page,
    ({ game }, id) => game.messages.get(id).rolls[0].dice.flatMap(({ results }) => results).length,
    id,
  );

export const notice = (page: Page, text: string | RegExp) =>
  expect(page.locator("#notifications .notification").filter({ hasText: text }).first()).toBeVisible();

export const tokenIcons = (page: Page, name: string) =>
  page.locator(`#board .board-token[data-name="${name}"] .token-effect`);

export async function setSetting(gm: Page, key: string, value: boolean | string) {
  const control = (await sidebar(gm, "settings")).locator(`[name="magia.${key}"]`);
  await (typeof value === "boolean" ? control.setChecked(value) : control.selectOption(value));
  for (const page of gm.context().pages())
    await expect.poll(() => play(page, ({ game }, key) => game.settings.get("magia", key), key)).toBe(value);
  await sidebar(gm, "chat");
}

/** Hands a dose over through the dialog that asks to whom. */
export async function giveDose(sheet: Locator, dose: string, to: string) {
  const page = sheet.page();
  await showTab(sheet, "gear");
  await row(sheet, dose).locator('[data-action="giveDose"]').click();
  await page.locator('dialog [name="choice"]').selectOption({ label: to });
  return posted(page, () => page.locator('dialog [data-action="ok"]').click());
}

/** Everything stored on an actor, its items and its effects. */
export const sourceOf = (page: Page, name: string) =>
  play(page, ({ actor }, name) => actor(name).toObject(), name);
