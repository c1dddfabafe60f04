// Interrupting a long spell.
import { COUNTER, d20Spell, DART, orc, RITUAL, rounds, wizard } from "../../support/figures.ts";
import { cardsOfKind, postedOfKind } from "../support/cards.ts";
import { nextRound, startCombat, whoseTurn } from "../support/combat.ts";
import { concentrate, distract, expectOffer, promptFor } from "../support/concentration.ts";
import { cancelRoll, obstacle, rollDialog, submit, use } from "../support/rolls.ts";
import { closeWindow, fill, openSheet } from "../support/sheets.ts";
import { expectRefusal, say, SLOVAK } from "../support/slovak.ts";
import { effectsOf, expectHealth } from "../support/state.ts";
import { expect, test } from "../support/table.ts";
import { advanceTime, setBar, setSetting } from "../support/world.ts";

test("a counterspell works outside combat, and says so when nobody is casting", async ({ table }) => {
  const chanter = orc("Orc", { concentration: { points: 4 } }, { items: [RITUAL] });
  const { gm, player } = await table.seat([wizard([COUNTER]), chanter], SLOVAK);

  await use(player, "Wizard", "Counter", "Orc");
  expect(obstacle(player)).toBe(say("Refusal.nothingToCounter"));
  await cancelRoll(player);
  expect(await player.cast("Wizard", "Counter", "Orc")).toBeNull();
  await distract(player, "Wizard", "Orc");
  expectRefusal(player, "nobodyToDistract");
  expect(gm.game.messages.size).toBe(0);

  const begun = player.card(await gm.cast("Orc", "Ritual"));
  expect(begun.text).toContain("kolo 1 z 3");
  await use(player, "Wizard", "Counter", "Orc");
  await submit(player, "cast", { d20: [12] });
  const prompt = promptFor(gm, "Orc");
  expectOffer(gm, prompt, 17, 35);
  expect(player.card(prompt).text).toContain(say("Prompt.Cause.spell", { n: 17 }));
  expect(player.card(prompt).find(".magia-check").find("button, input, output").count).toBe(0);
  const failed = await concentrate(gm, gm, prompt, 12);
  expect(begun.text).toContain(say("Casting.End.lost"));

  await gm.undo(failed);
  expect(begun.text).toContain("kolo 1 z 3");
  await gm.press(prompt, "waive");
  expect(player.actor("Orc").system.checks).toEqual([]);
});

test("a wound by card, by token bar and on the sheet asks for concentration once each", async ({ table }) => {
  const mend = d20Spell("Mend", { category: "defensive", healing: "3" });
  const { gm, player } = await table.seat(
    [wizard([RITUAL]), orc("Orc", {}, { items: [DART, mend] })],
    SLOVAK,
  );
  const begun = await player.cast("Wizard", "Ritual");
  const expectPrompts = (count: number) => expect(cardsOfKind(gm, "prompt")).toHaveLength(count);
  const hold = async (difficulty: number, chance: number) => {
    const prompt = promptFor(gm, "Wizard");
    expectOffer(gm, prompt, difficulty, chance);
    expect(player.card(prompt).text).toContain(say("Refusal.unconfirmed"));
    expect(player.card(prompt).button("check").count).toBe(0);
    await concentrate(gm, player, prompt, difficulty - 2);
    expect(gm.actor("Wizard").system.checks).toEqual([]);
  };

  gm.dice({ d20: [15] });
  await gm.cast("Orc", "Dart", "Wizard");
  await hold(14, 45);
  expectPrompts(1);

  await setBar(gm, "Wizard", "-2");
  await hold(12, 55);
  expectPrompts(2);

  const sheet = await openSheet(player, "Wizard");
  await fill(sheet, { "health.value": 19 });
  await closeWindow(sheet);
  await hold(15, 40);
  expectPrompts(3);

  // A miss, healing and an undo are no wounds.
  gm.dice({ d20: [10] });
  await gm.cast("Orc", "Dart", "Wizard");
  const healed = await gm.cast("Orc", "Mend", "Wizard");
  expectHealth(gm, { Wizard: 22 });
  await gm.undo(healed);
  expectHealth(player, { Wizard: 19 });
  expect(player.actor("Wizard").system.checks).toEqual([]);
  expectPrompts(3);

  // Undoing a wound takes its check back.
  gm.dice({ d20: [15] });
  const dart = await gm.cast("Orc", "Dart", "Wizard");
  const prompt = promptFor(gm, "Wizard");
  await gm.undo(dart);
  expect(player.card(prompt).text).toContain(say("Prompt.closed"));
  expect(player.card(begun).text).toContain("kolo 1 z 3");
});

test("the Narrator edits the difficulty, each check is rolled, and a tie loses", async ({ table }) => {
  const jab = d20Spell("Jab", { damage: "4", disrupts: true });
  const ritual = d20Spell("Ritual", { rounds: 2, damage: "7" });
  const { gm, player } = await table.seat([wizard([ritual]), orc("Orc", {}, { items: [jab] })], SLOVAK);
  await startCombat(gm, "Wizard", "Orc");
  expect(whoseTurn(player)).toBe("Wizard");
  const begun = player.card(await player.cast("Wizard", "Ritual"));
  gm.dice({ d20: [16] });
  await gm.cast("Orc", "Jab", "Wizard");
  expect(cardsOfKind(gm, "prompt")).toHaveLength(2);
  const [wound = "", disruption = ""] = cardsOfKind(gm, "prompt");
  expectOffer(gm, wound, 14, 45);
  expectOffer(gm, disruption, 16, 35);

  await nextRound(gm);
  expect(begun.text).toContain("kolo 2 z 2");
  expect(await player.cast("Wizard", "Ritual", "Orc")).toBeNull();
  expectRefusal(player, "openCheck", { name: "Wizard" });
  expect(rollDialog(player).count).toBe(0);

  await gm.card(wound).find("input").fill("");
  await gm.press(wound, "confirm");
  expect(gm.notifications().at(-1)).toBe(say("Typed.none", { label: say("Choice.difficulty") }));
  await gm.card(wound).find("input").fill(8);
  expectOffer(gm, wound, 8, 75);
  const held = await concentrate(gm, player, wound, 6);
  expect(player.card(held).verdict).toBe(say("Verdict.concentrationPassed"));
  expect(await player.cast("Wizard", "Ritual", "Orc")).toBeNull();

  const tie = await concentrate(gm, player, disruption, 13);
  expect(player.card(tie).total).toBe("16");
  expect(begun.text).toContain(say("Casting.End.lost"));
  expect(rollDialog(player).count).toBe(0);
  expectHealth(gm, { Orc: 40, Wizard: 26 });

  // The lost spell's last round was that round's spell.
  expect(await player.cast("Wizard", "Ritual")).toBeNull();
  expectRefusal(player, "roundUsed", { name: "Wizard" });
});

test("no skill and 0 hit points lose the spell with no roll, and a macro or a setting rolls unasked", async ({
  table,
}) => {
  const gm = await table.join("gm", SLOVAK);
  const burn = d20Spell("Burn", { duration: rounds(1), changes: [{ kind: "damagePerTurn", value: "2" }] });
  await gm.stage(wizard([RITUAL]), orc("Orc", {}, { items: [RITUAL, DART, burn] }), orc("Imp"));

  const untrained = await gm.cast("Orc", "Ritual");
  await distract(gm, "Imp", "Orc");
  expect(gm.card(untrained).text).toContain(say("Casting.End.lost"));

  const felled = await gm.cast("Wizard", "Ritual");
  await setBar(gm, "Wizard", 0);
  expect(gm.card(felled).text).toContain(say("Casting.End.lost"));
  expect(effectsOf(gm, "Wizard")).toEqual([say("Status.unconscious")]);
  expect(await gm.cast("Wizard", "Ritual")).toBeNull();
  expectRefusal(gm, "helpless", { name: "Wizard" });
  await setBar(gm, "Wizard", 30);
  expect(effectsOf(gm, "Wizard")).toEqual([]);

  const shaken = await gm.cast("Wizard", "Ritual");
  gm.dice({ d20: [10, 9] });
  for (const text of ["kolo 1 z 3", say("Casting.End.lost")]) {
    await gm.settle(gm.api.interrupt(gm.actor("Wizard"), { difficulty: 12 }));
    expect(gm.card(shaken).text).toContain(text);
  }

  await setSetting(gm, "autoConcentration", true);
  const begun = await gm.cast("Wizard", "Ritual");
  gm.dice({ d20: [15, 12] });
  const held = await postedOfKind(gm, "check", () => gm.cast("Orc", "Dart", "Wizard"));
  expect(gm.card(held).total).toBe("15");
  expect(gm.card(held).text).toContain("Obťažnosť 14");
  expect(gm.card(begun).text).toContain("kolo 1 z 3");

  // Damage each turn is a wound like any other.
  gm.dice({ d20: [15, 9] });
  await gm.cast("Orc", "Burn", "Wizard");
  const lost = await postedOfKind(gm, "check", () => advanceTime(gm, 6));
  expect(gm.card(lost).text).toContain("Obťažnosť 12");
  expect(gm.card(begun).text).toContain(say("Casting.End.lost"));
  expect(cardsOfKind(gm, "prompt")).toEqual([]);
});
