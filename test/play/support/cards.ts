// The cards that a tab knows of. A card is addressed by its id.
import { expect } from "vitest";
import type { Tab } from "./tab.ts";

export const outcomeOf = (tab: Tab, card: string): string =>
  tab.game.messages.get(card)?.system.outcome.state;

/** How many dice the card's Foundry roll really threw. */
export const thrown = (tab: Tab, card: string): number =>
  tab.game.messages.get(card).rolls[0].dice.flatMap(({ results }: any) => results).length;

const idsWhere = (tab: Tab, test: (message: any) => boolean): string[] =>
  tab.game.messages.filter(test).map(({ id }: any) => id);

/** The cards that users posted, oldest first: all but prompts and damage each turn. */
export const cardIds = (tab: Tab) =>
  idsWhere(tab, ({ type, system }) => type === "card" && !["prompt", "tick"].includes(system.kind));

/** The cards of one kind that their keeper is done with, oldest first. */
export const cardsOfKind = (tab: Tab, kind: string) =>
  idsWhere(tab, ({ system }) => system.kind === kind && system.outcome.state !== "pending");

async function theOneAdded(list: () => string[], action: () => Promise<unknown>) {
  const before = list();
  await action();
  const added = list().filter((id) => !before.includes(id));
  expect(added, "the new cards").toHaveLength(1);
  return added[0]!;
}

/** Does something that posts exactly one card, which is applied, and gives its id. */
export async function posted(tab: Tab, action: () => Promise<unknown>) {
  const card = await theOneAdded(() => cardIds(tab), action);
  expect(outcomeOf(tab, card)).toBe("applied");
  if (tab.globals.ui.chat.showsAll) expect(tab.card(card).state).toBe("applied");
  return card;
}

/** Does something that posts exactly one card of this kind, and gives its id. */
export const postedOfKind = (tab: Tab, kind: string, action: () => Promise<unknown>) =>
  theOneAdded(() => cardsOfKind(tab, kind), action);

/** Undoes a card by its button. */
export async function undoCard(gm: Tab, card: string) {
  await gm.press(card, "undo");
  expect(gm.card(card).state).toBe("undone");
}
