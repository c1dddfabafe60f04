// Setting a scene, and playing through the API. Everyone is addressed by the name of their token.
import type { Page } from "@playwright/test";
import type { Figure } from "../../support/figures.ts";
import { placeFigures } from "../../support/stage.ts";
import { sidebar } from "./page.ts";
import { expect, type Table, USER_IDS } from "./table.ts";

/** As the GM, creates the actors and places their tokens. Players join afterwards. */
export async function stage(gm: Page, ...figures: Figure[]) {
  await play(gm, async ({ game, foundry }) => {
    await game.settings.set("magia", "ruleSets", "both");
    for (const app of [...foundry.applications.instances.values()]) {
      if (app.options.classes.includes("magia-welcome")) await app.close();
    }
  });
  await play(gm, placeFigures, [figures, USER_IDS]);
}

/** A GM and a player at a table with these figures. */
export async function seat(table: Table, figures: Figure[], lang = "es") {
  const gm = await table.join("gm", { lang });
  await stage(gm, ...figures);
  return { gm, player: await table.join("player1", { lang }) };
}

/**
 * Runs a function in the page, with Foundry's globals and these: `token(name)`, `actor(name)`,
 * `item(name, itemName)`, `api`, and `cast(name, spellName, ...targetNames)`, which asks nothing.
 */
export function play<T = any>(page: Page, action: (scope: any, argument?: any) => T, argument?: unknown) {
  const scope = `(() => {
    const { api } = game.system;
    const token = (name) => game.scenes.active.tokens.getName(name);
    const actor = (name) => token(name).actor;
    const item = (name, itemName) => actor(name).items.getName(itemName);
    const cast = (name, spell, ...targets) => api.cast(item(name, spell), { targets: targets.map(token), dialog: false });
    return { game, ui, foundry, Hooks, CONFIG, Actor, Item, ChatMessage, Combat, api, token, actor, item, cast };
  })()`;
  return page.evaluate(`(${action.toString()})(${scope}, ${JSON.stringify(argument)})`) as Promise<
    Awaited<T>
  >;
}

/** Casts through the API, and gives the card's id: null if it was refused. */
export function cast(page: Page, caster: string, spell: string, ...targets: string[]): Promise<string> {
  return play(page, async ({ cast }, names) => (await cast(...names))?.id ?? null, [
    caster,
    spell,
    ...targets,
  ]);
}

export const advanceTime = (gm: Page, seconds: number) =>
  play(gm, ({ game }, by) => game.time.advance(by), seconds);

export const give = (gm: Page, name: string, ...items: object[]) =>
  play(
    gm,
    async ({ actor }, [name, items]) => void (await actor(name).createEmbeddedDocuments("Item", items)),
    [name, items],
  );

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

/** Creates an item that every player can see, and gives its UUID. */
export const worldItem = (gm: Page, data: object): Promise<string> =>
  play(gm, async ({ Item }, data) => (await Item.create({ ...data, ownership: { default: 2 } })).uuid, data);

export async function setSetting(gm: Page, key: string, value: boolean | string) {
  const control = (await sidebar(gm, "settings")).locator(`[name="magia.${key}"]`);
  await (typeof value === "boolean" ? control.setChecked(value) : control.selectOption(value));
  for (const page of gm.context().pages())
    await expect.poll(() => play(page, ({ game }, key) => game.settings.get("magia", key), key)).toBe(value);
  await sidebar(gm, "chat");
}
