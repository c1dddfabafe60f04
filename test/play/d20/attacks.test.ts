// Psychic spells, weapons and initiative.
import { d20Armour, d20Spell, orc, rounds, wizard } from "../../support/figures.ts";
import { startCombat, turnOrder } from "../support/combat.ts";
import { submit, targetOdds, use } from "../support/rolls.ts";
import { say, SLOVAK } from "../support/slovak.ts";
import { effectsOf, expectHealth } from "../support/state.ts";
import { expect, test } from "../support/table.ts";
import { advanceTime, setSetting, shipped } from "../support/world.ts";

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

test("a player sees a psychic spell's result, not the numbers of the GM's character", async ({ table }) => {
  const { gm, player } = await table.seat([wizard([dread("Dread", "half", 5)]), SAGE], SLOVAK);
  const secrets = /\b(13|17|40|37)\b/;

  const dialog = await use(player, "Wizard", "Dread", "Sage");
  expect(targetOdds(player)).toEqual([say("Roll.secret")]);
  expect(dialog.find(".magia-benchmarks dd").texts).toEqual(["75 %", "50 %", "25 %"]);
  expect(dialog.find(".magia-marked, .magia-chance").count).toBe(0);
  // Each element is read by itself too, since neighbours' texts run together.
  expect(dialog.find("*").texts.join("\n")).not.toMatch(secrets);
  const card = await submit(player, "cast", { d20: [10] });
  expect(player.card(card).result("Sage")).toBe(say("Result.partial"));
  expect(player.card(card).line("Sage").text).toContain("Životy −3");
  expect(player.card(card).find(".magia-card").text).not.toMatch(secrets);
  expect(gm.card(card).line("Sage").text).toContain("Obranné číslo 13 · Záchranný hod 17");
  const odds = await player.api.odds(player.item("Wizard", "Dread"), { targets: [player.token("Sage")] });
  expect(odds).toMatchObject({ chance: null, targets: [{ chance: null, counts: null, bar: null }] });

  await setSetting(gm, "d20Secrets", false);
  expect(player.game.settings.get("magia", "d20Secrets")).toBe(false);
  await use(player, "Wizard", "Dread", "Sage");
  expect(targetOdds(player)).toEqual([
    `Obranné číslo 13 · Záchranný hod 17 · 60 % ${say("Roll.inPart", { chance: "15 %" })}`,
  ]);
});

test("a higher save negates a psychic spell, or halves its damage and duration", async ({ table }) => {
  const gm = await table.join("gm", SLOVAK);
  await gm.stage(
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
    gm.dice({ d20: [face] });
    const card = gm.card(await gm.cast("Wizard", spell, "Sage"));
    expect(card.result("Sage")).toBe(say(`Result.${result}`));
    expect(card.find("p", "Only a shiver.").count).toBe(Number(result === "partial"));
    expectHealth(gm, { Sage: (health -= damage) });
    if (seconds > 0) {
      const ends = gm.actor("Sage").effects.map(({ flags }: any) => flags.magia.lasting.timer.endsAt);
      expect(ends).toEqual([gm.game.time.worldTime + seconds]);
      await advanceTime(gm, seconds);
    }
    expect(effectsOf(gm, "Sage")).toEqual([]);
  }
});

test("a bow from the compendium and a club hit by their attributes, and initiative adds obratnosť", async ({
  table,
}) => {
  const gm = await table.join("gm", SLOVAK);
  const club = { name: "Club", type: "d20Weapon", system: { damage: "1d4-1" } };
  const bow = await gm.globals.fromUuid(shipped(gm, "gear-sk", "Dlhý luk").uuid);
  await gm.stage(wizard([club, bow.toObject()]), orc("Orc", { attributes: { dex: 7 } }));

  // Obratnosť aims a bow, and sila still adds to its damage.
  await use(gm, "Wizard", "Dlhý luk", "Orc");
  expect(gm.card(await submit(gm, "weapon", { d20: [9], d8: [6] })).total).toBe("11");
  expectHealth(gm, { Orc: 35 });

  const dialog = await use(gm, "Wizard", "Dlhý luk", "Orc");
  await dialog.labelled(`${say("Roll.modifier")}: Orc`).fill(12);
  expect(targetOdds(gm)).toEqual(["Obranné číslo 22 · 0 %"]);
  const natural = await submit(gm, "weapon", { d20: [20], d8: [6] });
  expect(gm.card(natural).result("Orc")).toBe(say("Result.miss"));

  await use(gm, "Wizard", "Club", "Orc");
  const feeble = gm.card(await submit(gm, "weapon", { d20: [12], d4: [1] }));
  expect(feeble.total).toBe("11");
  expect(feeble.result("Orc")).toBe(say("Result.hit"));
  expectHealth(gm, { Orc: 35 });

  gm.dice({ d20: [10, 10] });
  await startCombat(gm);
  expect(turnOrder(gm)).toEqual(["Wizard", "Orc"]);
  expect(gm.game.combat.turns.map(({ initiative }: any) => initiative)).toEqual([12, 8]);
});
