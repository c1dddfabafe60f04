// Following and interrupting a long d20 spell.
import type { Page } from "@playwright/test";
import { say } from "../../support/slovak.ts";
import { cardOf, postedOfKind, press } from "./cards.ts";
import { drawn, openSheet, target } from "./page.ts";
import { closeSheet } from "./sheets.ts";
import { expectValue, valueOf } from "./state.ts";
import { dice, expect } from "./table.ts";

/** A long casting's progress, on its card, its caster's token and the tracker. */
export async function expectProgress(page: Page, card: string, caster: string, progress: string) {
  await drawn(page);
  await expect(cardOf(page, card).locator(".magia-casting strong")).toHaveText(progress);
  const icon = page.locator(`#board [data-name="${caster}"] .token-effect`);
  await expect(icon).toHaveAttribute("alt", new RegExp(`: ${progress}$`));
  await expect(page.locator("#combat .combatant", { hasText: caster })).toContainText(progress);
}

export async function distract(page: Page, who: string, whom: string) {
  await target(page, whom);
  const sheet = await openSheet(page, who);
  await sheet.locator('[data-action="distract"]').click();
  await closeSheet(sheet);
}

/** The card that asks for an actor's one open check. */
export async function promptFor(gm: Page, name: string): Promise<string> {
  await expectValue(gm, name, "checks.length", 1);
  return valueOf(gm, name, "checks.0.card");
}

export async function expectOffer(gm: Page, prompt: string, difficulty: number, chance: number) {
  await expect(cardOf(gm, prompt).locator("input")).toHaveValue(String(difficulty));
  await expect(cardOf(gm, prompt).locator("output")).toHaveText(
    say("Prompt.chance", { chance: `${chance} %` }),
  );
}

/** The Narrator accepts the difficulty, and the caster's owner rolls. */
export async function concentrate(gm: Page, owner: Page, prompt: string, face: number) {
  await press(gm, prompt, "confirm");
  await dice(owner, { d20: [face] });
  return postedOfKind(owner, "check", () => press(owner, prompt, "check"));
}
