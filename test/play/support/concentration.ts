// Following and interrupting a long d20 spell.
import { expect } from "vitest";
import { postedOfKind } from "./cards.ts";
import { openTracker } from "./combat.ts";
import { closeWindow, openSheet } from "./sheets.ts";
import { say } from "./slovak.ts";
import { tokenIcons } from "./state.ts";
import type { Tab } from "./tab.ts";

/** A long casting's progress, on its card, its caster's token and the tracker. */
export async function expectProgress(tab: Tab, card: string, caster: string, progress: string) {
  expect(tab.card(card).find(".magia-casting strong").text).toBe(progress);
  expect(tokenIcons(tab, caster)).toMatchObject([{ name: expect.stringMatching(`: ${progress}$`) }]);
  expect((await openTracker(tab)).find(".combatant", caster).text).toContain(progress);
}

export async function distract(tab: Tab, who: string, whom: string) {
  await tab.target(whom);
  const sheet = await openSheet(tab, who);
  await sheet.action("distract").click();
  await closeWindow(sheet);
}

/** The card that asks for an actor's one open check. */
export function promptFor(gm: Tab, name: string): string {
  const { checks } = gm.actor(name).system;
  expect(checks).toHaveLength(1);
  return checks[0].card;
}

export function expectOffer(gm: Tab, prompt: string, difficulty: number, chance: number) {
  expect(gm.card(prompt).find("input").value).toBe(String(difficulty));
  expect(gm.card(prompt).find("output").text).toBe(say("Prompt.chance", { chance: `${chance} %` }));
}

/** The Narrator accepts the difficulty, and the caster's owner rolls. */
export async function concentrate(gm: Tab, owner: Tab, prompt: string, face: number) {
  await gm.press(prompt, "confirm");
  owner.dice({ d20: [face] });
  return postedOfKind(owner, "check", () => owner.press(prompt, "check"));
}
