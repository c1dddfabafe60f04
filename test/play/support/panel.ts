// Using the GM's panel and the sleep dialog.
import { expect } from "vitest";
import { notice } from "./state.ts";
import type { Tab } from "./tab.ts";
import type { View } from "./view.ts";

/** Opens the panel as its entry in the settings does. */
export async function openPanel(gm: Tab) {
  const Panel = gm.game.settings.menus.get("magia.panel").type;
  await gm.settle(new Panel().render({ force: true }));
  return gm.find("#magia-panel");
}

export function member(panel: View, name: string) {
  const nameOn = (row: Element) => row.querySelector(".magia-member-name")?.textContent.trim();
  return panel.find(".magia-member").where(name, (row) => nameOn(row) === name);
}

/** Reads "7 / 18". */
export const pool = (panel: View, name: string, key: "power" | "health" | "stability" | "feats") =>
  member(panel, name).find(`[data-pool="${key}"] .magia-member-amount`).text;

/** Begins a new game night or a new adventure, which the GM confirms and is told of. */
export async function beginNew(gm: Tab, what: "night" | "adventure") {
  await (await openPanel(gm)).action(what).click();
  await gm.answer("yes");
  notice(gm, gm.game.i18n.localize(`MAGIA.Panel.${what}Done`));
}

/** Fills in the sleep dialog that is open, from a sheet or from the panel. */
export async function confirmSleep(tab: Tab, hours: number | string, awake: string[] = []) {
  const dialog = tab.find(".magia-sleep");
  await dialog.find('[name="hours"]').fill(hours);
  for (const name of awake) await dialog.labelled(name).fill(false);
  await dialog.find('[type="submit"]').click();
  expect(dialog.count).toBe(0);
}
