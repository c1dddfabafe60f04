// Using Magia's sheets. `sheet` is a window, as `openSheet` gives it.
// An open sheet is redrawn at each change, which is slow: open one only for what is read or done on it.
import { posted } from "./cards.ts";
import type { Tab } from "./tab.ts";
import type { View } from "./view.ts";

/** Opens the sheet of a token's actor, or of any document. */
export async function openSheet(tab: Tab, subject: string | { sheet: any }) {
  const { sheet } = typeof subject === "string" ? tab.actor(subject) : subject;
  await tab.settle(sheet.render({ force: true }));
  return tab.find(`[id="${sheet.id}"]`);
}

export const closeWindow = (window: View) => window.find('.window-header [data-action="close"]').click();

export async function showTab(sheet: View, page: "spells" | "skills" | "gear" | "effects" | "notes") {
  const button = sheet.find(`[role="tab"][data-page="${page}"]`);
  if (button.element.getAttribute("aria-selected") !== "true") await button.click();
}

/** A derived number, such as "agility" or "defence". */
export const figure = (sheet: View, id: string) => sheet.find(`[data-figure="${id}"] b`).text;

/** Fills in fields by their paths under `system`, in the order given. */
export async function fill(sheet: View, values: Record<string, string | number | boolean>) {
  for (const [path, value] of Object.entries(values))
    await sheet.find(`[name="system.${path}"]`).first.fill(value);
}

/** The row of an item on the tab that is showing. */
export function row(sheet: View, name: string) {
  const nameOn = (item: Element) =>
    item
      .querySelector(".magia-item-name")
      ?.textContent.replace(/\s×\d+/, "")
      .trim();
  return sheet.find(".magia-item").where(name, (item) => nameOn(item) === name);
}

/** A Shift-click rolls at once. Any other opens the roll dialog, which is left to the caller. */
type Click = Parameters<View["click"]>[0];

/** Clicks a spell, a weapon or a dose on the tab that is showing. */
export const clickItem = (sheet: View, name: string, click?: Click) =>
  row(sheet, name).action("useItem").click(click);

/** `skill` is a Ysystem skill's key, a d20 skill's index or a d20 attribute. */
export async function rollSkill(sheet: View, skill: string, click?: Click) {
  await showTab(sheet, "skills");
  await sheet.find(`[data-action="rollSkill"][data-skill="${skill}"]`).click(click);
}

/** Hands a dose over through the dialog that asks to whom. */
export async function giveDose(sheet: View, dose: string, to: string) {
  const { tab } = sheet;
  await showTab(sheet, "gear");
  await row(sheet, dose).action("giveDose").click();
  await tab.find('dialog [name="choice"]').fill(to);
  return posted(tab, () => tab.answer("ok"));
}

/** The long casting, the open checks or the running effects at the top of a sheet. */
export const running = (sheet: View, kind: "casting" | "check" | "effect") =>
  sheet.find(`[data-running="${kind}"]`);
