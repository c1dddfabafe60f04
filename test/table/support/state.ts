// What a tab knows of an actor, by the name of its token.
import type { Page } from "@playwright/test";
import { play } from "./play.ts";
import { expect } from "./table.ts";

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

/** Waits until this tab shows that state of an actor. */
export const sees = (page: Page, name: string, state: Record<string, unknown>) =>
  expect.poll(() => stateOf(page, name), name).toMatchObject(state);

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

/** A prepared value under an actor's `system`. */
export const valueOf = (page: Page, name: string, path: string) =>
  play(page, ({ actor, foundry }, [name, path]) => foundry.utils.getProperty(actor(name).system, path), [
    name,
    path,
  ]);

export const expectValue = (page: Page, name: string, path: string, value: unknown) =>
  expect.poll(() => valueOf(page, name, path), `${name}: ${path}`).toEqual(value);

export const effectsOf = (page: Page, name: string): Promise<string[]> =>
  play(page, ({ actor }, name) => actor(name).effects.map((each: any) => each.name), name);
