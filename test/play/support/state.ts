// What a tab knows of an actor, by the name of its token.
import { expect } from "vitest";
import type { Tab } from "./tab.ts";

export const namesOf = (documents: any): string[] => documents.map(({ name }: any) => name).sort();

/** An actor's pools, and the sorted names of its effects, statuses and items. */
export function stateOf(tab: Tab, name: string) {
  const { system, effects, items, statuses } = tab.actor(name);
  return {
    health: system.health.value,
    power: system.power?.value,
    stability: system.stability?.value,
    feats: system.feats?.value,
    effects: namesOf(effects),
    items: namesOf(items),
    statuses: [...statuses].sort(),
  };
}

export const healthOf = (tab: Tab, name: string) => stateOf(tab, name).health;
export const powerOf = (tab: Tab, name: string) => stateOf(tab, name).power;
export const effectsOf = (tab: Tab, name: string) => stateOf(tab, name).effects;

export const sees = (tab: Tab, name: string, state: Partial<ReturnType<typeof stateOf>>) =>
  expect(stateOf(tab, name), name).toMatchObject(state);

export const expectHealth = (tab: Tab, health: Record<string, number>) =>
  expect(Object.fromEntries(Object.keys(health).map((name) => [name, healthOf(tab, name)]))).toEqual(health);

/** The effects' icons that this version of Foundry draws on a token. */
export function tokenIcons(tab: Tab, name: string) {
  const icons: HTMLImageElement[] = tab.globals.client.effectIcons(tab.actor(name));
  for (const { src } of icons) void tab.globals.fetch(src);
  return icons.map(({ alt, src }) => ({ name: alt, src }));
}

/** The newest notification says this. */
export const notice = (tab: Tab, text: string) => expect(tab.notifications().at(-1)).toContain(text);
