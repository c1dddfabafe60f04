// Playing a duel by clicks, in Slovak, and reading its cards.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { defaultSystemDir } from "../../practice/server/paths.ts";
import { drawn, notifications, openSheet, target } from "./support/page.ts";
import { buttonOf, cardOf, d20Spell, play, rollDialog } from "./support/play.ts";
import { closeSheet, useItem } from "./support/sheets.ts";
import { dice, expect } from "./support/table.ts";

type Dice = Parameters<typeof dice>[1];

export const SK = { lang: "sk" };
let slovak: any;

/** The Slovak for a key under `MAGIA`. */
export function say(key: string, data: Record<string, unknown> = {}): string {
  slovak ??= JSON.parse(readFileSync(join(defaultSystemDir(), "lang/sk.json"), "utf8"));
  const text = key.split(".").reduce((branch, part) => branch[part], slovak.MAGIA);
  return text.replace(/\{(\w+)\}/g, (_: string, name: string) => data[name]);
}

export const rounds = (value: number) => ({ value, unit: "rounds" });
export const armour = (defence: number) => ({ name: "Zbroj", type: "d20Armour", system: { defence } });
export const ward = (name: string, changes: Record<string, string>, more: object = {}) =>
  d20Spell(name, {
    category: "defensive",
    duration: { value: 10, unit: "minutes" },
    changes: Object.entries(changes).map(([kind, value]) => ({ kind, value })),
    ...more,
  });

export const RITUAL = d20Spell("Ritual", { rounds: 3, damage: "7" });
export const DART = d20Spell("Dart", { damage: "4" });
export const COUNTER = d20Spell("Counter", { category: "defensive", disrupts: true });
export const DISPEL = d20Spell("Dispel", { category: "defensive", dispels: true });

/** An entry of one of the system's compendiums, as a spell's `summons` lists it. */
export async function shipped(page: Page, pack: string, name: string, count = 1) {
  const uuid = await play(
    page,
    async ({ game }, [pack, name]) =>
      (await game.packs.get(`magia.${pack}`).getIndex()).find((each: any) => each.name === name).uuid,
    [pack, name],
  );
  return { uuid: uuid as string, name, count };
}

export const give = (gm: Page, name: string, ...items: object[]) =>
  play(
    gm,
    async ({ actor }, [name, items]) => void (await actor(name).createEmbeddedDocuments("Item", items)),
    [name, items],
  );

/** A prepared value under an actor's `system`. */
export const valueOf = (page: Page, name: string, path: string) =>
  play(page, ({ actor, foundry }, [name, path]) => foundry.utils.getProperty(actor(name).system, path), [
    name,
    path,
  ]);

export const expectValue = (page: Page, name: string, path: string, value: unknown) =>
  expect.poll(() => valueOf(page, name, path), `${name}: ${path}`).toEqual(value);

export const expectHealth = (page: Page, health: Record<string, number>) =>
  expect
    .poll(() =>
      play(
        page,
        ({ actor }, names) => Object.fromEntries(names.map((n: string) => [n, actor(n).system.health.value])),
        Object.keys(health),
      ),
    )
    .toEqual(health);

export const effectsOf = (page: Page, name: string): Promise<string[]> =>
  play(page, ({ actor }, name) => actor(name).effects.map((each: any) => each.name), name);

/** The ids of the cards of one kind, oldest first, once their keeper is done with them. */
export const cardsOfKind = (page: Page, kind: string): Promise<string[]> =>
  play(
    page,
    ({ game }, kind) =>
      game.messages
        .filter(({ system }: any) => system.kind === kind && system.outcome.state !== "pending")
        .map(({ id }: any) => id),
    kind,
  );

/** Does something that posts exactly one card of this kind, and gives its id. */
export async function posting(page: Page, kind: string, action: () => Promise<unknown>) {
  const before = await cardsOfKind(page, kind);
  await action();
  const added = async () => (await cardsOfKind(page, kind)).filter((id) => !before.includes(id));
  await expect.poll(added, `a new ${kind} card`).toHaveLength(1);
  return (await added())[0]!;
}

/** Targets some tokens and clicks a spell or a weapon on a sheet. The dialog is left open. */
export async function use(page: Page, who: string, what: string, ...targets: string[]) {
  await target(page, ...targets);
  const sheet = await openSheet(page, who);
  await useItem(sheet, what);
  await closeSheet(sheet);
  return rollDialog(page);
}

/** Confirms the open dialog, and gives the card. */
export async function submit(page: Page, kind: string, ...faces: Dice[]) {
  await drawn(page);
  await dice(page, ...faces);
  return posting(page, kind, () => rollDialog(page).locator("[type=submit]").click());
}

export async function cancel(page: Page) {
  await drawn(page);
  await rollDialog(page).locator('[data-action="close"]').click();
  await expect(rollDialog(page)).toHaveCount(0);
}

export async function press(page: Page, card: string, action: string) {
  await drawn(page);
  await buttonOf(page, card, action).click();
}

export const answer = (page: Page, action: "yes" | "no") =>
  page.locator(`dialog [data-action="${action}"]`).click();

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
  return posting(owner, "check", () => press(owner, prompt, "check"));
}

export const lineOf = (page: Page, card: string, name: string): Locator =>
  cardOf(page, card).locator(".magia-lines > li", { has: page.getByText(name, { exact: true }) });
export const totalOf = (page: Page, card: string) => cardOf(page, card).locator(".magia-total");
export const resultOf = (page: Page, card: string, name: string) =>
  lineOf(page, card, name).locator(".magia-result");
export const targetNames = (page: Page) => rollDialog(page).locator(".magia-roll-targets li label");

export const expectRefusal = (page: Page, key: string, data?: Record<string, unknown>) =>
  expect(
    notifications(page)
      .filter({ hasText: say(`Refusal.${key}`, data) })
      .first(),
  ).toBeAttached();

/** A long casting's progress, on its card, its caster's token and the tracker. */
export async function expectProgress(page: Page, card: string, caster: string, progress: string) {
  await drawn(page);
  await expect(cardOf(page, card).locator(".magia-casting strong")).toHaveText(progress);
  const icon = page.locator(`#board [data-name="${caster}"] .token-effect`);
  await expect(icon).toHaveAttribute("alt", new RegExp(`: ${progress}$`));
  await expect(page.locator("#combat .combatant", { hasText: caster })).toContainText(progress);
}

export const turnOrder = (page: Page) => page.locator("#combat .combatant .name");
