import { findSpell, openBrowser, spellNames } from "../support/browser.ts";
import { cardOf } from "../support/cards.ts";
import { BOLT, d20Spell, mage, ogre, orc, wizard, ysystemSpell } from "../../support/figures.ts";
import { openSheet, select, sidebar, target, token } from "../support/page.ts";
import { cast, play, seat, stage } from "../support/play.ts";
import { formula, rollDialog, submit } from "../support/rolls.ts";
import { castSpell, row, showTab } from "../support/sheets.ts";
import { storedSpells } from "../support/spreadsheets.ts";
import { healthOf } from "../support/state.ts";
import { dice, expect, test } from "../support/table.ts";

test("a spell is cast by keyboard alone, and the focus comes back to it", async ({ table }) => {
  const gm = await table.join("gm");
  await stage(gm, mage([BOLT]), ogre());
  await target(gm, "Ogre");
  await token(gm, "Mage").locator('[data-control="select"]').press("Enter");
  await expect(gm.locator(".magia-sheet [role=tab]:focus")).toHaveText("Spells");

  const bolt = gm.locator(".magia-sheet").locator('[data-action="useItem"]');
  await dice(gm, { d6: [4, 4] });
  await bolt.press("Enter");
  await expect(rollDialog(gm).locator("[type=submit]")).toBeFocused();
  await gm.keyboard.press("Enter");
  await expect.poll(() => healthOf(gm, "Ogre")).toBe(95);
  await expect(bolt).toBeFocused();
});

test("a point can be picked where the sheet covers the map", async ({ table }) => {
  const gm = await table.join("gm");
  const burst = ysystemSpell("Burst", { damage: "2", area: { shape: "circle", size: 1, origin: "point" } });
  await stage(gm, mage([burst]), ogre("Ogre", {}, { tokens: [{ x: 2, y: 2 }] }));
  await token(gm, "Ogre").scrollIntoViewIfNeeded();
  const box = (await token(gm, "Ogre").boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const sheet = await openSheet(gm, "Mage");
  await play(gm, ({ actor }, [left, top]) => void actor("Mage").sheet.setPosition({ left, top }), [
    x - 99,
    y - 99,
  ]);
  expect(
    await gm.evaluate(
      ([x, y]) => Boolean(document.elementFromPoint(x!, y!)?.closest(".magia-sheet")),
      [x, y],
    ),
  ).toBe(true);

  await play(gm, ({ api, item }) => void api.cast(item("Mage", "Burst")));
  await rollDialog(gm).locator('[data-action="point"]').click();
  await gm.mouse.click(x, y);
  await expect(rollDialog(gm).getByRole("checkbox", { name: "Ogre" })).toBeChecked();
  await expect(sheet).toHaveCSS("opacity", "1");
});

test("a GM who is looking at another scene still keeps the players' casts and summons", async ({ table }) => {
  const gm = await table.join("gm");
  await stage(gm, wizard([d20Spell("Dart", { damage: "4" })]), orc());
  const player = await table.join("player1");
  await play(gm, async ({ game, actor }) => {
    const { uuid } = game.packs.get("magia.actors-en").index.find(({ name }: any) => name === "Wolf");
    const system = { category: "summoning", summons: [{ uuid, name: "Wolf", count: 1 }] };
    await actor("Wizard").createEmbeddedDocuments("Item", [{ name: "Call", type: "d20Spell", system }]);
    await (await game.scenes.documentClass.create({ name: "Elsewhere" })).view();
  });
  await expect(token(gm, "Orc")).toHaveCount(0);

  await dice(player, { d20: [15] });
  await cast(player, "Wizard", "Dart", "Orc");
  await cast(player, "Wizard", "Call");
  expect(await healthOf(player, "Orc")).toBe(36);
  await expect(token(player, "Wolf")).toBeVisible();
});

test("the browser finds a spell by what it summons", async ({ table }) => {
  const browser = await openBrowser(await table.join("player1", { lang: "es" }));
  await findSpell(browser, "Aullido en la linde");
  await browser.locator('[name="query"]').fill("lobo");
  await expect(spellNames(browser)).toContainText(["Aullido en la linde"]);
});

test("a row of a shipped spell is unchanged, and a change to it makes the GM's own copy", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const statusOf = (difficulty: number) =>
    play(
      gm,
      async ({ api }, difficulty) => {
        const report = await api.importSpells(
          `Name;Rule set;Key;Difficulty\nFlint wasp;Ysystem;flint-wasp;${difficulty}`,
        );
        return ["added", "changed", "unchanged", "refused"].find((status) => report[status].length);
      },
      difficulty,
    );
  expect([await statusOf(8), await statusOf(12), await statusOf(12)]).toEqual([
    "unchanged",
    "changed",
    "unchanged",
  ]);
  expect(await storedSpells(gm)).toMatchObject([
    { system: { key: "flint-wasp", difficulty: 12, damage: "1d6+3" } },
  ]);
});

test("Slovak reads dice with a k on the sheet, in the dialog and on the card", async ({ table }) => {
  const club = { name: "Kyjak", type: "d20Weapon", system: { damage: "1d4" } };
  const { player } = await seat(table, [wizard([d20Spell("Iskra", { damage: "2d6+1" }), club]), orc()], "sk");
  await target(player, "Orc");
  const sheet = await openSheet(player, "Wizard");
  await showTab(sheet, "gear");
  await expect(row(sheet, "Kyjak")).toContainText(/1k20.*1k4/s);
  await castSpell(sheet, "Iskra");
  await expect(formula(player)).toContainText("1k20");
  const card = await submit(player, "cast", { d20: [19] }, { d6: [2, 3] });
  await expect(cardOf(player, card)).toContainText("2k6+1");
  for (const shown of [sheet, cardOf(player, card)]) await expect(shown).not.toContainText(/\dd\d/);
  await expect.poll(() => healthOf(player, "Orc")).toBe(34);
});

test("on the practice table the GM hands out a character and removes a token", async ({ table }) => {
  const gm = await table.join("gm");
  await stage(gm, ogre());
  await (await sidebar(gm, "actors")).getByRole("button", { name: "Owners of Ogre" }).click();
  await gm.locator("dialog").getByLabel("Player 2").check();
  await gm.locator('dialog [data-action="ok"]').click();
  await expect.poll(() => play(gm, ({ actor }) => actor("Ogre").hasPlayerOwner)).toBe(true);

  await select(gm, "Ogre");
  await token(gm, "Ogre").locator('[data-control="select"]').press("Delete");
  await expect(token(gm, "Ogre")).toHaveCount(0);
});
