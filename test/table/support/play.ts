// Setting a scene for play, and reading it back. Everyone is addressed by the name of their token.
import type { Page } from "@playwright/test";
import { USER_IDS } from "./table.ts";

export interface Figure {
  name: string;
  type: string;
  system?: object;
  items?: object[];
  owner?: "player1" | "player2";
  /** Its tokens, in grid squares. By default one, in the next free column. A character's are linked. */
  tokens?: { name?: string; x: number; y: number; hidden?: boolean }[];
}

/** MAGIA 2D + INT 4; Power 17, Salud 20, Agilidad 4, 5 proezas. */
export const mage = (items: object[] = [], more: Partial<Figure> = {}): Figure => ({
  name: "Mage",
  type: "ysystemCharacter",
  owner: "player1",
  system: {
    attributes: { car: 6, des: 1, fue: 0, int: 4, per: 2 },
    casting: { dice: 2 },
    health: { value: 20, max: 20 },
  },
  items,
  ...more,
});

/** Agilidad 3 and Salud 100, far above every threshold. */
export const ogre = (name = "Ogre", system: object = {}, more: Partial<Figure> = {}): Figure => ({
  name,
  type: "ysystemNpc",
  system: { health: { value: 100, max: 100 }, ...system },
  ...more,
});

/** int +3, dex +2, str −1, con +1; Concentration +3; 30 hit points, defence 10. */
export const wizard = (items: object[] = [], more: Partial<Figure> = {}): Figure => ({
  name: "Wizard",
  type: "d20Character",
  owner: "player1",
  system: {
    attributes: { str: 8, dex: 14, con: 12, int: 17, wis: 10, cha: 10 },
    concentration: { trained: true, points: 2 },
    health: { value: 30, max: 30 },
  },
  items,
  ...more,
});

/** Defence 10 and 40 hit points. */
export const orc = (name = "Orc", system: object = {}, more: Partial<Figure> = {}): Figure => ({
  name,
  type: "d20Npc",
  system: { health: { value: 40, max: 40 }, ...system },
  ...more,
});

export const ysystemSpell = (name: string, system: object = {}) => ({ name, type: "ysystemSpell", system });
export const d20Spell = (name: string, system: object = {}) => ({ name, type: "d20Spell", system });

/** Difficulty 8 for 2 Power, 5 damage against Agilidad. */
export const BOLT = ysystemSpell("Bolt", { against: "agility", damage: "5" });

/** As the GM, creates the actors and places their tokens. Players join afterwards. */
export async function stage(gm: Page, ...figures: Figure[]) {
  await gm.evaluate(
    async ([figures, userIds]) => {
      const { game, Actor } = globalThis as any;
      await game.settings.set("magia", "ruleSets", "both");
      for (const app of [...(globalThis as any).foundry.applications.instances.values()]) {
        if (app.options.classes.includes("magia-welcome")) await app.close();
      }
      const scene = game.scenes.active;
      for (const { owner, tokens, ...data } of figures) {
        const actor = await Actor.create({ ...data, ownership: owner ? { [userIds[owner]]: 3 } : {} });
        for (const { x, y, ...rest } of tokens ?? [{ x: scene.tokens.size, y: 0 }]) {
          const { sceneX, sceneY, size } = scene.dimensions;
          const token = await actor.getTokenDocument({ ...rest, x: sceneX + x * size, y: sceneY + y * size });
          await scene.createEmbeddedDocuments("Token", [token.toObject()]);
        }
      }
    },
    [figures, USER_IDS] as const,
  );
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
    return { game, foundry, Hooks, CONFIG, Actor, Item, ChatMessage, Combat, api, token, actor, item, cast };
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

export const undo = (gm: Page, card: string) => play(gm, ({ api }, id) => api.undo(id), card);

/** An actor's pools, and the names of its effects, statuses and items, as this tab knows them. */
export function stateOf(page: Page, name: string) {
  return play(
    page,
    ({ actor }, name) => {
      const { system, effects, items, statuses } = actor(name);
      const names = (documents: any) => documents.map((each: any) => each.name).sort() as string[];
      const pools = ["health", "power", "stability", "feats"].map((pool) => [pool, system[pool]?.value]);
      const lists = {
        effects: names(effects),
        items: names(items),
        statuses: [...statuses].sort() as string[],
      };
      return { ...(Object.fromEntries(pools) as Record<string, number>), ...lists } as any;
    },
    name,
  );
}

export const healthOf = async (page: Page, name: string): Promise<number> =>
  (await stateOf(page, name)).health;
export const powerOf = async (page: Page, name: string): Promise<number> => (await stateOf(page, name)).power;

export const outcomeOf = (page: Page, card: string): Promise<string> =>
  play(page, ({ game }, id) => game.messages.get(id)?.system.outcome.state, card);

/** A card in the chat log, and one of its buttons by what it does. */
export const cardOf = (page: Page, id: string) => page.locator(`#chat [data-message-id="${id}"]`);
export const buttonOf = (page: Page, id: string, action: string) =>
  cardOf(page, id).locator(`[data-magia="${action}"]`);

export const rollDialog = (page: Page) => page.locator(".magia-roll");
