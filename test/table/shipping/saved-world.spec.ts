import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Page } from "@playwright/test";
import { FORMAT } from "../../../src/data/migrations/format.ts";
import { playSession } from "../../fixtures/worlds/play.ts";
import { answer, cards, sidebar } from "../support/page.ts";
import { dice, expect, type Table, test } from "../support/table.ts";

declare const game: any;

const fileOf = (format: number) => `test/fixtures/worlds/format-${format}/world.json`;
const { documentTypes } = JSON.parse(readFileSync("system.json", "utf8"));

test("the evening that makes a saved world can be played, and uses every subtype", async ({
  table,
  generation,
}) => {
  test.slow();
  await playSession(table);
  const world = table.world();
  const documents: any[] = [
    ...world.actors!,
    ...world.actors!.flatMap(({ items }) => items),
    ...world.items!,
    ...world.messages!,
  ];
  const declared = Object.values<object>(documentTypes).flatMap(Object.keys);
  expect(declared.filter((type) => !documents.some((each) => each.type === type))).toEqual([]);
  // Foundry opens an older version's world, never a newer one's.
  if (!process.env.MAGIA_SAVE_WORLD || generation !== 13) return;
  mkdirSync(dirname(fileOf(FORMAT)), { recursive: true });
  writeFileSync(fileOf(FORMAT), `${JSON.stringify(world, null, 1)}\n`, { flag: "wx" });
});

/** Magia's values in some documents and all inside them, by path. An effect's `system` is Foundry's. */
function values(documents: any[] = [], path = ""): Record<string, unknown> {
  const leaves = (value: any, at: string): [string, unknown][] =>
    value && typeof value === "object"
      ? Object.entries(value).flatMap(([key, part]) => leaves(part, `${at}.${key}`))
      : [[at, value]];
  const parts = documents.map(({ _id, name, system, flags, items, effects, tokens, delta }) => ({
    ...Object.fromEntries(
      leaves(
        { name, system: path.endsWith("effects") ? null : system, flags: flags?.magia },
        `${path}/${_id}`,
      ).filter(([, value]) => value !== undefined),
    ),
    ...values(items, `${path}/${_id}/items`),
    ...values(effects, `${path}/${_id}/effects`),
    ...values(tokens, `${path}/${_id}/tokens`),
    ...values(delta && [{ ...delta, _id: "delta" }], `${path}/${_id}`),
  }));
  return Object.assign({}, ...parts);
}

const actorState = (page: Page, name: string) =>
  page.evaluate((name) => {
    const { system, effects, items } = game.scenes.active.tokens.getName(name).actor;
    const names = (list: any) => list.map((each: any) => each.name);
    return {
      health: system.health.value,
      power: system.power?.value,
      effects: names(effects),
      items: names(items),
    };
  }, name);

for (let format = 1; format <= FORMAT; format++) {
  test.describe(`the saved world of format ${format}`, () => {
    test.use({ world: fileOf(format) });

    async function open(table: Table) {
      const gm = await table.join("gm");
      await gm.waitForFunction((latest) => game.settings.get("magia", "formatVersion") === latest, FORMAT);
      await sidebar(gm, "chat");
      return gm;
    }

    test("opens whole: every value, sheet and card", async ({ table }) => {
      const saved = JSON.parse(readFileSync(fileOf(format), "utf8"));
      const gm = await open(table);
      const loaded = await gm.evaluate(async () => {
        const packed = await game.packs.get("world.magia-grimoire").getDocuments();
        const actors = [
          ...game.actors,
          ...game.scenes.active.tokens
            .filter((token: any) => !token.actorLink)
            .map((token: any) => token.actor),
        ];
        const shelves = [
          ...game.collections,
          game.packs.get("world.magia-grimoire"),
          game.scenes.active.tokens,
          ...actors.flatMap(({ items, effects }) => [items, effects]),
        ];
        const unopened = [];
        for (const { sheet, uuid } of [
          ...actors,
          ...actors.flatMap(({ items }) => items.contents),
          ...game.items,
          ...packed,
        ]) {
          await sheet.render({ force: true });
          if (!sheet.element?.matches(".magia")) unopened.push(uuid);
          await sheet.close({ animate: false });
        }
        const documents = [...game.actors, ...game.items, ...game.scenes, ...game.messages, ...packed].map(
          (each) => each.toObject(),
        );
        return { documents, unopened, invalid: shelves.flatMap((shelf) => [...shelf.invalidDocumentIds]) };
      });
      expect([loaded.invalid, loaded.unopened]).toEqual([[], []]);
      const stored = values([
        ...saved.actors,
        ...saved.items,
        ...saved.scenes,
        ...saved.messages,
        ...saved.packs[0].documents,
      ]);
      expect(Object.keys(stored).length).toBeGreaterThan(1000);
      expect(values(loaded.documents)).toMatchObject(stored);
      await expect(cards(gm).locator(".magia-card")).toHaveCount(saved.messages.length);
    });

    test("plays on from where it stopped", async ({ table }) => {
      test.slow();
      const gm = await open(table);
      const state = (name: string) => expect.poll(() => actorState(gm, name));
      const sparks = cards(gm).filter({ hasText: "Chispa" });
      const [goblin, ines, orc] = [
        await actorState(gm, "Goblin 1"),
        await actorState(gm, "Inés"),
        await actorState(gm, "Orc"),
      ];

      await sparks.first().locator('[data-magia="undo"]').click();
      await answer(gm, "yes");
      await state("Goblin 1").toMatchObject({ health: goblin.health + 3 });
      await state("Inés").toMatchObject({ power: ines.power + 1 });

      await state("Goblin 2").toMatchObject({ health: 30, power: 2 });
      await sparks.last().locator('[data-magia="apply"]').click();
      await state("Goblin 2").toMatchObject({ health: 27, power: 2 });

      await gm.evaluate(() => game.time.advance(600));
      await state("Inés").toMatchObject({ effects: expect.not.arrayContaining(["Piel de roble"]) });
      expect(ines.effects).toContain("Piel de roble");

      await gm.waitForFunction(() => game.actors.getName("Inés").system.ongoing.round === 2);
      await dice(gm, { d6: [5, 5, 4] });
      await cards(gm).filter({ hasText: "Ritual" }).locator('[data-magia="continue"]').click();
      await gm.locator('.magia button[type="submit"]').click();
      await expect.poll(async () => (await actorState(gm, "Inés")).effects).toEqual(["Bendición", "Ritual"]);

      await gm.evaluate(async () => void (await (await game.combat.nextTurn()).nextTurn()));
      await state("Orc").toMatchObject({ health: orc.health - 1 });

      const summoned = async () => [
        await gm.evaluate(() => Boolean(game.scenes.active.tokens.getName("Wolf"))),
        (await actorState(gm, "Ľubomír")).items.includes("Spirit blade"),
      ];
      expect(await summoned()).toEqual([true, true]);
      await gm.evaluate(async () => void (await game.combat.delete()));
      await gm.waitForFunction(() =>
        game.actors
          .getName("Ľubomír")
          .effects.contents.every(({ flags }: any) => !flags.magia?.lasting?.timer.combat),
      );
      await gm.evaluate(() => game.time.advance(86_400));
      await expect.poll(summoned).toEqual([false, false]);
    });
  });
}
