// Changing the world through Foundry's own means.
import { expect } from "vitest";
import type { Tab } from "./tab.ts";

export const advanceTime = (gm: Tab, seconds: number) => gm.settle(gm.game.time.advance(seconds));

export const update = (tab: Tab, name: string, changes: object) =>
  tab.settle(tab.actor(name).update(changes));

export const give = (gm: Tab, name: string, ...items: object[]) =>
  gm.settle(gm.actor(name).createEmbeddedDocuments("Item", items));

/** As typing into a token's bar: 7 sets it, "-3" and "+2" change it. */
export function setBar(tab: Tab, name: string, value: number | string, bar: "bar1" | "bar2" = "bar1") {
  const { attribute } = tab.token(name).getBarAttribute(bar);
  return tab.settle(
    tab.actor(name).modifyTokenAttribute(attribute, Number(value), typeof value === "string", true),
  );
}

/** An entry of one of the system's compendiums, as a spell's `summons` lists it. */
export function shipped(tab: Tab, pack: string, name: string, count = 1) {
  const { uuid } = tab.game.packs.get(`magia.${pack}`).index.find((each: any) => each.name === name);
  return { uuid: uuid as string, name, count };
}

/** Creates an item that every player can see, and gives its UUID. */
export const worldItem = async (gm: Tab, data: object): Promise<string> =>
  (await gm.settle(gm.globals.Item.create({ ...data, ownership: { default: 2 } }))).uuid;

/** Changes one of the settings that Foundry lists for the GM. */
export function setSetting(gm: Tab, key: string, value: boolean | string) {
  expect(gm.game.settings.settings.get(`magia.${key}`)).toMatchObject({ config: true, scope: "world" });
  return gm.settle(gm.game.settings.set("magia", key, value));
}

/** Chooses a roll mode by the same name in both generations. */
export function rollMode({ game }: Tab, mode: "public" | "gm" | "blind" | "self") {
  return game.release.generation === 13
    ? game.settings.set("core", "rollMode", `${mode}roll`)
    : game.settings.set("core", "messageMode", mode);
}
