// Defensive spells, and dispelling them.
import type { Page } from "@playwright/test";
import { lineOf, resultOf, totalOf } from "../support/cards.ts";
import { d20Armour, d20Spell, DART, DISPEL, orc, ward, wizard } from "../../support/figures.ts";
import { openSheet, setBar } from "../support/page.ts";
import { advanceTime, cast, stage, undo } from "../support/play.ts";
import { submit, targetNames, use } from "../support/rolls.ts";
import { closeSheet, figure } from "../support/sheets.ts";
import { expectRefusal, say, SK } from "../support/slovak.ts";
import { effectsOf, expectHealth, expectValue } from "../support/state.ts";
import { dice, expect, test } from "../support/table.ts";

async function castWith(page: Page, face: number, caster: string, spell: string, ...targets: string[]) {
  await dice(page, { d20: [face] });
  return cast(page, caster, spell, ...targets);
}

test("each kind of ward changes its number, by touch, at range and over an area", async ({ table }) => {
  const gm = await table.join("gm", SK);
  const spells = [
    ward("Shell", { defence: "+3" }, { delivery: "touch" }),
    ward("Skin", { defence: "+1", absorb: "+3" }),
    ward("Wits", { int: "+4", con: "+2" }),
    ward("Calm", { save: "+2", concentration: "+3" }),
    ward("Hard", { attack: "+2" }, { difficulty: 15 }),
    d20Spell("Mend", { category: "defensive", healing: "1d8+@int" }),
    ward(
      "Dome",
      { defence: "+2" },
      { delivery: "area", area: { shape: "circle", size: 2, origin: "caster" } },
    ),
  ];
  await stage(gm, wizard(spells), wizard([], { name: "Ally" }), orc("Orc", {}, { items: [DART] }));

  // A natural 1 works, a touch adds sila, and with no target it lands on its caster.
  await expect(totalOf(gm, await castWith(gm, 1, "Wizard", "Shell"))).toHaveText("3");
  await cast(gm, "Wizard", "Shell");
  await expectValue(gm, "Wizard", "defence", 13);
  await expect(totalOf(gm, await castWith(gm, 1, "Wizard", "Skin"))).toHaveText("6");
  await expectValue(gm, "Wizard", "defence", 14);

  await expect(resultOf(gm, await castWith(gm, 14, "Orc", "Dart", "Wizard"), "Wizard")).toHaveText(
    say("Result.miss"),
  );
  const dart = await castWith(gm, 15, "Orc", "Dart", "Wizard");
  await expect(lineOf(gm, dart, "Wizard")).toContainText(say("Card.soaked", { n: 3 }));
  await expectHealth(gm, { Wizard: 29 });

  await cast(gm, "Wizard", "Wits", "Ally");
  await cast(gm, "Wizard", "Calm", "Ally");
  const sheet = await openSheet(gm, "Ally");
  await expect(figure(sheet, "save-int")).toHaveText("19"); // 10 + 5 + 2 + 2
  await expect(figure(sheet, "save-wis")).toHaveText("14");
  await expect(figure(sheet, "concentration")).toContainText("+7"); // 2 + 2 + 3
  await closeSheet(sheet);

  await castWith(gm, 10, "Wizard", "Hard", "Ally");
  await expectValue(gm, "Ally", "bonuses.attack", 0);
  await castWith(gm, 11, "Wizard", "Hard", "Ally");
  await expectValue(gm, "Ally", "bonuses.attack", 2);

  await setBar(gm, "Ally", 0);
  await expect.poll(() => effectsOf(gm, "Ally")).toContain(say("Status.unconscious"));
  await dice(gm, { d20: [1], d8: [5] });
  await cast(gm, "Wizard", "Mend", "Ally", "Wizard");
  await expectHealth(gm, { Ally: 8, Wizard: 30 });
  await expect.poll(() => effectsOf(gm, "Ally")).not.toContain(say("Status.unconscious"));

  await use(gm, "Wizard", "Dome");
  await expect(targetNames(gm)).toHaveText(["Wizard", "Ally"]);
  await submit(gm, "cast");
  await expectValue(gm, "Wizard", "defence", 16);
  await expectValue(gm, "Ally", "defence", 12);

  await advanceTime(gm, 600);
  await expectValue(gm, "Wizard", "defence", 10);
  await expectValue(gm, "Ally", "attributes.int", 17);
});

test("dispelling ends the chosen effect if its number is exceeded, and an undo brings it back", async ({
  table,
}) => {
  const gm = await table.join("gm", SK);
  const hexes = [ward("Weak", { str: "-2" }), ward("Strong", { defence: "-3" })];
  await stage(gm, wizard([DISPEL]), orc("Orc", {}, { items: hexes }));
  const player = await table.join("player1", SK);
  expect(await cast(player, "Wizard", "Dispel", "Orc")).toBeNull();
  await expectRefusal(player, "nothingToDispel");
  await castWith(gm, 10, "Orc", "Weak", "Wizard");
  await castWith(gm, 20, "Orc", "Strong", "Wizard");
  await expectValue(player, "Wizard", "defence", 7);

  const dispelWeak = async (face: number) => {
    const dialog = await use(player, "Wizard", "Dispel", "Wizard");
    const choice = dialog.getByLabel(say("Roll.dispel"));
    await choice.selectOption({ label: "Strong (Wizard)" });
    await expect(dialog.locator(".magia-chance")).toHaveText("25 %");
    await choice.selectOption({ label: "Weak (Wizard)" });
    await expect(dialog.locator(".magia-chance")).toHaveText("75 %");
    return submit(player, "cast", { d20: [face] });
  };
  await expect(resultOf(player, await dispelWeak(5), "Wizard")).toHaveText(say("Result.miss"));
  expect((await effectsOf(player, "Wizard")).sort()).toEqual(["Strong", "Weak"]);
  const card = await dispelWeak(6);
  await expect(lineOf(player, card, "Wizard")).toContainText(say("Card.lost", { name: "Weak" }));
  expect(await effectsOf(player, "Wizard")).toEqual(["Strong"]);
  await expectValue(player, "Wizard", "attributes.str", 8);

  await advanceTime(gm, 300);
  await undo(gm, card);
  await expectValue(player, "Wizard", "attributes.str", 6);
  await advanceTime(gm, 300);
  await expect.poll(() => effectsOf(player, "Wizard")).toEqual([]);
});

test("a spell that both harms and dispels must hit, and one that both wards and dispels always wards", async ({
  table,
}) => {
  const gm = await table.join("gm", SK);
  const spells = [
    d20Spell("Dawn", { damage: "4", dispels: true }),
    ward("Rinse", { save: "+4" }, { dispels: true }),
  ];
  await stage(gm, wizard(spells), orc("Orc", {}, { items: [d20Armour(5), ward("Wits", { int: "+2" })] }));

  await castWith(gm, 2, "Orc", "Wits");
  await castWith(gm, 10, "Wizard", "Dawn", "Orc");
  await expectHealth(gm, { Orc: 40 });

  await castWith(gm, 20, "Orc", "Wits");
  await castWith(gm, 11, "Wizard", "Dawn", "Orc");
  await expectHealth(gm, { Orc: 36 });
  await castWith(gm, 11, "Wizard", "Rinse", "Orc");
  expect((await effectsOf(gm, "Orc")).sort()).toEqual(["Rinse", "Wits"]);
});
