// Opening, reading and confirming the roll dialog.
import type { Faces } from "../../support/dice.ts";
import { posted, postedOfKind } from "./cards.ts";
import { closeWindow } from "./sheets.ts";
import type { Tab } from "./tab.ts";

export const rollDialog = (tab: Tab) => tab.find(".magia-roll");
export const choice = (tab: Tab, name: string) => rollDialog(tab).find(`[name="${name}"]`);
export const chance = (tab: Tab) => rollDialog(tab).find(".magia-chance").text;
export const formula = (tab: Tab) => rollDialog(tab).find(".magia-formula").text;
export const obstacle = (tab: Tab) => rollDialog(tab).find('[role="alert"]').text;
export const targetNames = (tab: Tab) => rollDialog(tab).find(".magia-roll-targets li label").texts;
export const targetOdds = (tab: Tab) => rollDialog(tab).find("[data-odds]").texts;

/** Uses a spell, a weapon or a dose as a click on the sheet does: a Shift-click rolls at once, any other asks. */
export async function useItem(tab: Tab, who: string, what: string, { shift = false } = {}) {
  void tab.api.use(tab.item(who, what), { dialog: !shift });
  await tab.settle();
}

/** Targets some tokens, uses an item, and gives the dialog. */
export async function use(tab: Tab, who: string, what: string, ...targets: string[]) {
  await tab.target(...targets);
  await useItem(tab, who, what);
  return rollDialog(tab);
}

const pressSubmit = (tab: Tab) => () => rollDialog(tab).find('[type="submit"]').click();

/** Confirms the open roll dialog, with these d6 to come, and gives the card, which is applied. */
export function confirmRoll(tab: Tab, ...d6: number[]) {
  tab.dice({ d6 });
  return posted(tab, pressSubmit(tab));
}

/** Confirms the open roll dialog, with any dice to come, and gives the card of that kind. */
export function submit(tab: Tab, kind: string, ...faces: Faces[]) {
  tab.dice(...faces);
  return postedOfKind(tab, kind, pressSubmit(tab));
}

export const cancelRoll = (tab: Tab) => closeWindow(rollDialog(tab));

/** Casts as a Shift-click does, with these faces to come, and gives the card, which is applied. */
export function quickCast(tab: Tab, who: string, spell: string, ...d6: number[]) {
  tab.dice({ d6 });
  return posted(tab, () => useItem(tab, who, spell, { shift: true }));
}

/** The same where even a Shift-click asks first, as for harm at nobody or help for a foe. */
export async function askedCast(tab: Tab, who: string, spell: string, ...d6: number[]) {
  await useItem(tab, who, spell, { shift: true });
  return confirmRoll(tab, ...d6);
}
