// What the combat tracker's buttons do.
import type { Tab } from "./tab.ts";

/** As the GM, makes a combat of these tokens or, with no names, of all. Nobody has an initiative yet. */
export function createCombat(gm: Tab, ...names: string[]) {
  const tokens = names.length ? names.map((name) => gm.token(name)) : gm.game.scenes.active.tokens.contents;
  return gm.settle(gm.globals.client.addCombatants(tokens));
}

/** As the GM, starts a combat of these tokens, who act in the order given; with no names, of all, by their rolls. */
export async function startCombat(gm: Tab, ...names: string[]) {
  await createCombat(gm, ...names);
  const { combat } = gm.game;
  if (!names.length) await combat.rollAll();
  for (const [index, name] of names.entries())
    await combat.setInitiative(gm.token(name).combatant.id, names.length - index);
  await gm.settle(combat.startCombat());
}

export const nextTurn = (tab: Tab) => tab.settle(tab.game.combat.nextTurn());
export const previousTurn = (tab: Tab) => tab.settle(tab.game.combat.previousTurn());
export const nextRound = (tab: Tab) => tab.settle(tab.game.combat.nextRound());
export const previousRound = (tab: Tab) => tab.settle(tab.game.combat.previousRound());
export const endCombat = (tab: Tab) => tab.settle(tab.game.combat.delete());

export const turnOrder = (tab: Tab): string[] =>
  (tab.game.combat?.turns ?? []).filter(({ visible }: any) => visible).map(({ name }: any) => name);

export const whoseTurn = (tab: Tab): string | undefined => tab.game.combat.combatant?.name;

/** Draws the tracker, which from then on follows the combat. */
export async function openTracker(tab: Tab) {
  await tab.settle(tab.globals.ui.combat.render({ force: true }));
  return tab.find("#combat");
}
