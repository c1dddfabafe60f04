// Interrupting a long spell.
import { buttonOf, cardOf, cardsOfKind, postedOfKind, press, totalOf } from "../support/cards.ts";
import { concentrate, distract, expectOffer, promptFor } from "../support/concentration.ts";
import { COUNTER, d20Spell, DART, orc, RITUAL, rounds, wizard } from "../../support/figures.ts";
import { nextRound, openSheet, setBar, startCombat } from "../support/page.ts";
import { advanceTime, cast, play, seat, stage, undo } from "../support/play.ts";
import { cancelRoll, rollDialog, submit, use } from "../support/rolls.ts";
import { closeSheet, fill } from "../support/sheets.ts";
import { expectRefusal, say, SK } from "../support/slovak.ts";
import { effectsOf, expectHealth, expectValue } from "../support/state.ts";
import { dice, expect, test } from "../support/table.ts";

test("scene 5: a counterspell works outside combat, and says so when nobody is casting", async ({
  table,
}) => {
  const { gm, player } = await seat(
    table,
    [wizard([COUNTER]), orc("Orc", { concentration: { points: 4 } }, { items: [RITUAL] })],
    SK.lang,
  );

  const dialog = await use(player, "Wizard", "Counter", "Orc");
  await expect(dialog.getByRole("alert")).toHaveText(say("Refusal.nothingToCounter"));
  await cancelRoll(player);
  expect(await cast(player, "Wizard", "Counter", "Orc")).toBeNull();
  await distract(player, "Wizard", "Orc");
  await expectRefusal(player, "nobodyToDistract");
  expect(await play(gm, ({ game }) => game.messages.size)).toBe(0);

  const begun = await cast(gm, "Orc", "Ritual");
  await expect(cardOf(player, begun)).toContainText("kolo 1 z 3");
  await use(player, "Wizard", "Counter", "Orc");
  await submit(player, "cast", { d20: [12] });
  const prompt = await promptFor(gm, "Orc");
  await expectOffer(gm, prompt, 17, 35);
  await expect(cardOf(player, prompt)).toContainText(say("Prompt.Cause.spell", { n: 17 }));
  await expect(cardOf(player, prompt).locator(".magia-check").locator("button, input, output")).toHaveCount(
    0,
  );
  const failed = await concentrate(gm, gm, prompt, 12);
  await expect(cardOf(player, begun)).toContainText(say("Casting.End.lost"));

  await undo(gm, failed);
  await expect(cardOf(player, begun)).toContainText("kolo 1 z 3");
  await press(gm, prompt, "waive");
  await expectValue(player, "Orc", "checks", []);
});

test("scene 9: a wound by card, by token bar and on the sheet asks for concentration once each", async ({
  table,
}) => {
  const gm = await table.join("gm", SK);
  const mend = d20Spell("Mend", { category: "defensive", healing: "3" });
  await stage(gm, wizard([RITUAL]), orc("Orc", {}, { items: [DART, mend] }));
  const player = await table.join("player1", SK);
  const begun = await cast(player, "Wizard", "Ritual");
  const expectPrompts = (count: number) => expect.poll(() => cardsOfKind(gm, "prompt")).toHaveLength(count);
  const hold = async (difficulty: number, chance: number) => {
    const prompt = await promptFor(gm, "Wizard");
    await expectOffer(gm, prompt, difficulty, chance);
    await expect(cardOf(player, prompt)).toContainText(say("Refusal.unconfirmed"));
    await expect(buttonOf(player, prompt, "check")).toHaveCount(0);
    await concentrate(gm, player, prompt, difficulty - 2);
    await expectValue(gm, "Wizard", "checks", []);
  };

  await dice(gm, { d20: [15] });
  await cast(gm, "Orc", "Dart", "Wizard");
  await hold(14, 45);
  await expectPrompts(1);

  await setBar(gm, "Wizard", "-2");
  await hold(12, 55);
  await expectPrompts(2);

  const sheet = await openSheet(player, "Wizard");
  await fill(sheet, { "health.value": 19 });
  await closeSheet(sheet);
  await hold(15, 40);
  await expectPrompts(3);

  await test.step("a miss, healing and an undo are no wounds", async () => {
    await dice(gm, { d20: [10] });
    await cast(gm, "Orc", "Dart", "Wizard");
    const healed = await cast(gm, "Orc", "Mend", "Wizard");
    await expectHealth(gm, { Wizard: 22 });
    await undo(gm, healed);
    await expectHealth(player, { Wizard: 19 });
    await expectValue(player, "Wizard", "checks", []);
    await expectPrompts(3);
  });

  await test.step("undoing a wound takes its check back", async () => {
    await dice(gm, { d20: [15] });
    const dart = await cast(gm, "Orc", "Dart", "Wizard");
    const prompt = await promptFor(gm, "Wizard");
    await undo(gm, dart);
    await expect(cardOf(player, prompt)).toContainText(say("Prompt.closed"));
    await expect(cardOf(player, begun)).toContainText("kolo 1 z 3");
  });
});

test("the Narrator edits the difficulty, each check is rolled, and a tie loses", async ({ table }) => {
  const gm = await table.join("gm", SK);
  const jab = d20Spell("Jab", { damage: "4", disrupts: true });
  await stage(
    gm,
    wizard([{ ...RITUAL, system: { rounds: 2, damage: "7" } }]),
    orc("Orc", {}, { items: [jab] }),
  );
  const player = await table.join("player1", SK);
  await startCombat(gm, "Wizard", "Orc");
  await expect(player.locator("#combat .combatant.active")).toHaveCount(1);
  const begun = await cast(player, "Wizard", "Ritual");
  await dice(gm, { d20: [16] });
  await cast(gm, "Orc", "Jab", "Wizard");
  await expect.poll(() => cardsOfKind(gm, "prompt")).toHaveLength(2);
  const [wound = "", disruption = ""] = await cardsOfKind(gm, "prompt");
  await expectOffer(gm, wound, 14, 45);
  await expectOffer(gm, disruption, 16, 35);

  await nextRound(gm);
  await expect(cardOf(player, begun)).toContainText("kolo 2 z 2");
  expect(await cast(player, "Wizard", "Ritual", "Orc")).toBeNull();
  await expectRefusal(player, "openCheck", { name: "Wizard" });
  await expect(rollDialog(player)).toHaveCount(0);

  await gm.bringToFront();
  await cardOf(gm, wound).locator("input").fill("");
  await press(gm, wound, "confirm");
  await expectRefusal(gm, "number", { modifier: 1000 });
  await cardOf(gm, wound).locator("input").fill("8");
  await expectOffer(gm, wound, 8, 75);
  const held = await concentrate(gm, player, wound, 6);
  await expect(cardOf(player, held).locator(".magia-verdict")).toContainText(
    say("Verdict.concentrationPassed"),
  );
  expect(await cast(player, "Wizard", "Ritual", "Orc")).toBeNull();

  const tie = await concentrate(gm, player, disruption, 13);
  await expect(totalOf(player, tie)).toHaveText("16");
  await expect(cardOf(player, begun)).toContainText(say("Casting.End.lost"));
  await expect(rollDialog(player)).toHaveCount(0);
  await expectHealth(gm, { Orc: 40, Wizard: 26 });

  await test.step("the lost spell's last round was that round's spell", async () => {
    expect(await cast(player, "Wizard", "Ritual")).toBeNull();
    await expectRefusal(player, "roundUsed", { name: "Wizard" });
  });
});

test("no skill and 0 hit points lose the spell with no roll, and a macro or a setting rolls unasked", async ({
  table,
}) => {
  const gm = await table.join("gm", SK);
  const burn = d20Spell("Burn", {
    duration: rounds(1),
    changes: [{ kind: "damagePerTurn", value: "2" }],
  });
  await stage(gm, wizard([RITUAL]), orc("Orc", {}, { items: [RITUAL, DART, burn] }), orc("Imp"));

  const untrained = await cast(gm, "Orc", "Ritual");
  await distract(gm, "Imp", "Orc");
  await expect(cardOf(gm, untrained)).toContainText(say("Casting.End.lost"));

  const felled = await cast(gm, "Wizard", "Ritual");
  await setBar(gm, "Wizard", 0);
  await expect(cardOf(gm, felled)).toContainText(say("Casting.End.lost"));
  await expect.poll(() => effectsOf(gm, "Wizard")).toEqual([say("Status.unconscious")]);
  expect(await cast(gm, "Wizard", "Ritual")).toBeNull();
  await expectRefusal(gm, "helpless", { name: "Wizard" });
  await setBar(gm, "Wizard", 30);
  await expect.poll(() => effectsOf(gm, "Wizard")).toEqual([]);

  const shaken = await cast(gm, "Wizard", "Ritual");
  await dice(gm, { d20: [10, 9] });
  for (const text of ["kolo 1 z 3", say("Casting.End.lost")]) {
    await play(gm, async ({ api, actor }) => void (await api.interrupt(actor("Wizard"), { difficulty: 12 })));
    await expect(cardOf(gm, shaken)).toContainText(text);
  }

  await play(gm, ({ game }) => game.settings.set("magia", "autoConcentration", true).then(() => null));
  const begun = await cast(gm, "Wizard", "Ritual");
  await dice(gm, { d20: [15, 12] });
  const held = await postedOfKind(gm, "check", () => cast(gm, "Orc", "Dart", "Wizard"));
  await expect(totalOf(gm, held)).toHaveText("15");
  await expect(cardOf(gm, held)).toContainText("Obťažnosť 14");
  await expect(cardOf(gm, begun)).toContainText("kolo 1 z 3");

  // Damage each turn is a wound like any other.
  await dice(gm, { d20: [15, 9] });
  await cast(gm, "Orc", "Burn", "Wizard");
  const lost = await postedOfKind(gm, "check", () => advanceTime(gm, 6));
  await expect(cardOf(gm, lost)).toContainText("Obťažnosť 12");
  await expect(cardOf(gm, begun)).toContainText(say("Casting.End.lost"));
  expect(await cardsOfKind(gm, "prompt")).toEqual([]);
});
