// Psychic spells, weapons and initiative.
import { cardOf, lineOf, resultOf, totalOf } from "../support/cards.ts";
import { d20Armour, d20Spell, orc, rounds, wizard } from "../../support/figures.ts";
import { openSheet, sidebar, startCombat, turnOrder } from "../support/page.ts";
import { advanceTime, cast, play, seat, shipped, stage } from "../support/play.ts";
import { submit, use } from "../support/rolls.ts";
import { closeSheet, dropOn, figure, row, showTab } from "../support/sheets.ts";
import { say, SK } from "../support/slovak.ts";
import { effectsOf, expectHealth } from "../support/state.ts";
import { dice, expect, test } from "../support/table.ts";

/** Defence 13, and a save of 17 against inteligencia. */
const SAGE = orc("Sage", { attributes: { int: 18, con: 16 } }, { items: [d20Armour(3)] });
const dread = (name: string, psychic: string, length: number) =>
  d20Spell(name, {
    psychic,
    partial: "Only a shiver.",
    damage: "7",
    duration: rounds(length),
    changes: [{ kind: "status", value: "fear" }],
  });

test("scene 17: a player sees a psychic spell's result, not the numbers of the GM's character", async ({
  table,
}) => {
  const { gm, player } = await seat(table, [wizard([dread("Dread", "half", 5)]), SAGE], SK.lang);
  const secrets = /\b(13|17|40|37)\b/;

  const dialog = await use(player, "Wizard", "Dread", "Sage");
  await expect(dialog.locator("[data-odds]")).toHaveText(say("Roll.secret"));
  await expect(dialog.locator(".magia-benchmarks dd")).toHaveText(["75 %", "50 %", "25 %"]);
  await expect(dialog.locator(".magia-marked, .magia-chance")).toHaveCount(0);
  expect(await dialog.innerText()).not.toMatch(secrets);
  const card = await submit(player, "cast", { d20: [10] });
  await expect(resultOf(player, card, "Sage")).toHaveText(say("Result.partial"));
  await expect(lineOf(player, card, "Sage")).toContainText("Životy −3");
  expect(await cardOf(player, card).locator(".magia-card").textContent()).not.toMatch(secrets);
  await expect(lineOf(gm, card, "Sage")).toContainText("Obranné číslo 13 · Záchranný hod 17");
  const odds = await play(player, ({ api, item, token }) =>
    api.odds(item("Wizard", "Dread"), { targets: [token("Sage")] }),
  );
  expect(odds).toMatchObject({ chance: null, targets: [{ chance: null, counts: null, bar: null }] });

  await play(gm, ({ game }) => game.settings.set("magia", "d20Secrets", false).then(() => null));
  await expect.poll(() => play(player, ({ game }) => game.settings.get("magia", "d20Secrets"))).toBe(false);
  await use(player, "Wizard", "Dread", "Sage");
  await expect(dialog.locator("[data-odds]")).toHaveText(
    `Obranné číslo 13 · Záchranný hod 17 · 60 % ${say("Roll.inPart", { chance: "15 %" })}`,
  );
});

test("a higher save negates a psychic spell, or halves its damage and duration", async ({ table }) => {
  const gm = await table.join("gm", SK);
  await stage(
    gm,
    wizard([dread("Half", "half", 5), dread("Brief", "half", 1), dread("None", "negates", 5)]),
    SAGE,
  );
  const cases = [
    { spell: "Half", face: 8, result: "miss", damage: 0, seconds: 0 },
    { spell: "Half", face: 9, result: "partial", damage: 3, seconds: 12 },
    { spell: "Half", face: 12, result: "hit", damage: 7, seconds: 30 },
    { spell: "Brief", face: 11, result: "partial", damage: 3, seconds: 0 },
    { spell: "None", face: 11, result: "resisted", damage: 0, seconds: 0 },
    { spell: "None", face: 12, result: "hit", damage: 7, seconds: 30 },
  ];
  let health = 40;
  for (const { spell, face, result, damage, seconds } of cases) {
    await dice(gm, { d20: [face] });
    const card = await cast(gm, "Wizard", spell, "Sage");
    await expect(resultOf(gm, card, "Sage")).toHaveText(say(`Result.${result}`));
    await expect(cardOf(gm, card).getByText("Only a shiver.")).toHaveCount(Number(result === "partial"));
    await expectHealth(gm, { Sage: (health -= damage) });
    if (seconds > 0) {
      const left = await play(gm, ({ actor, game }) =>
        actor("Sage").effects.map(({ flags }: any) => flags.magia.lasting.timer.endsAt - game.time.worldTime),
      );
      expect(left).toEqual([seconds]);
      await advanceTime(gm, seconds);
    }
    await expect.poll(() => effectsOf(gm, "Sage")).toEqual([]);
  }
});

test("weapons and armour from the compendium, and initiative", async ({ table }) => {
  const gm = await table.join("gm", SK);
  const club = { name: "Club", type: "d20Weapon", system: { damage: "1d4-1" } };
  await stage(gm, wizard([club]), orc("Orc", { attributes: { dex: 7 } }));

  const sheet = await openSheet(gm, "Wizard");
  for (const name of ["Dlhý luk", "Sklené brnenie"]) {
    await dropOn(sheet, (await shipped(gm, "gear-sk", name)).uuid);
    await showTab(sheet, "gear");
    await expect(row(sheet, name)).toBeVisible();
  }
  await expect(figure(sheet, "defence")).toHaveText("14");
  await row(sheet, "Sklené brnenie").getByRole("checkbox").uncheck();
  await expect(figure(sheet, "defence")).toHaveText("10");
  await closeSheet(sheet);

  // Obratnosť aims a bow, and sila still adds to its damage.
  await use(gm, "Wizard", "Dlhý luk", "Orc");
  await expect(totalOf(gm, await submit(gm, "weapon", { d20: [9], d8: [6] }))).toHaveText("11");
  await expectHealth(gm, { Orc: 35 });

  const dialog = await use(gm, "Wizard", "Dlhý luk", "Orc");
  await dialog.getByLabel(`${say("Roll.modifier")}: Orc`).fill("12");
  await expect(dialog.locator("[data-odds]")).toHaveText("Obranné číslo 22 · 0 %");
  const natural = await submit(gm, "weapon", { d20: [20], d8: [6] });
  await expect(resultOf(gm, natural, "Orc")).toHaveText(say("Result.miss"));

  await use(gm, "Wizard", "Club", "Orc");
  const feeble = await submit(gm, "weapon", { d20: [12], d4: [1] });
  await expect(totalOf(gm, feeble)).toHaveText("11");
  await expect(resultOf(gm, feeble, "Orc")).toHaveText(say("Result.hit"));
  await expectHealth(gm, { Orc: 35 });

  await dice(gm, { d20: [10, 10] });
  await startCombat(gm);
  const scores = (await sidebar(gm, "combat")).locator(".token-initiative input");
  await expect(turnOrder(gm)).toHaveText(["Wizard", "Orc"]);
  await expect(scores.first()).toHaveValue("12");
  await expect(scores.last()).toHaveValue("8");
});
