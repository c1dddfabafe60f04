// One spell a round, and long spells.
import { buttonOf, cardOf, cardsOfKind, press } from "../support/cards.ts";
import { expectProgress } from "../support/concentration.ts";
import { d20Spell, DART, orc, RITUAL, wizard } from "../../support/figures.ts";
import {
  answer,
  endCombat,
  nextRound,
  nextTurn,
  previousRound,
  startCombat,
  target,
  turnOrder,
} from "../support/page.ts";
import { cast, seat, undo } from "../support/play.ts";
import { cancelRoll, rollDialog, submit, use } from "../support/rolls.ts";
import { expectRefusal, say, SK } from "../support/slovak.ts";
import { effectsOf, expectHealth, expectValue } from "../support/state.ts";
import { dice, expect, test } from "../support/table.ts";

test("scene 2: a three-round spell, with a reload in round 2, shows 1, 2, 3 and resolves once", async ({
  table,
}) => {
  const { gm, player } = await seat(table, [wizard([RITUAL]), orc()], SK.lang);
  await startCombat(gm, "Orc", "Wizard");
  await nextTurn(gm);
  const begun = await cast(player, "Wizard", "Ritual");
  await expectProgress(player, begun, "Wizard", "kolo 1 z 3");
  await expect(buttonOf(player, begun, "continue")).toHaveCount(0);

  await nextRound(gm);
  await expectProgress(gm, begun, "Wizard", "kolo 1 z 3");
  await nextTurn(gm);
  await expectProgress(player, begun, "Wizard", "kolo 2 z 3");
  await table.reload(player);
  await table.reload(gm);
  await expectProgress(player, begun, "Wizard", "kolo 2 z 3");
  await previousRound(gm);
  await nextRound(gm);
  await nextTurn(gm);
  await expectProgress(gm, begun, "Wizard", "kolo 2 z 3");
  expect(await cast(player, "Wizard", "Ritual", "Orc")).toBeNull();
  await expectRefusal(player, "stillCasting", { name: "Wizard", progress: "kolo 2 z 3" });

  await nextRound(gm);
  await nextTurn(gm);
  await expectProgress(player, begun, "Wizard", "kolo 3 z 3");
  await cancelRoll(player);
  await target(player, "Orc");
  await press(player, begun, "continue");
  await submit(player, "cast", { d20: [10] });
  await expect(cardOf(player, begun)).toContainText(say("Casting.End.finished"));
  await expect(player.locator(".magia-progress, .token-effect")).toHaveCount(0);
  expect(await cast(player, "Wizard", "Ritual", "Orc")).toBeNull();
  await expectRefusal(player, "roundUsed", { name: "Wizard" });

  await nextRound(gm);
  await nextTurn(gm);
  await expectHealth(gm, { Orc: 33 });
  expect(await cardsOfKind(gm, "cast")).toHaveLength(1);
});

test("one spell a round: quick spells are free, the GM can overrule, and only combat counts", async ({
  table,
}) => {
  const { gm, player } = await seat(
    table,
    [wizard([DART, d20Spell("Flick", { damage: "1", quick: true })]), orc()],
    SK.lang,
  );
  const throwAtOrc = async (spell: string) => {
    await dice(player, { d20: [10] });
    return cast(player, "Wizard", spell, "Orc");
  };
  await startCombat(gm, "Wizard", "Orc");

  await throwAtOrc("Flick");
  const first = await throwAtOrc("Dart");
  await throwAtOrc("Flick");
  await nextTurn(gm);
  expect(await throwAtOrc("Dart")).toBeNull();
  await expectHealth(gm, { Orc: 34 });

  await expect(buttonOf(player, first, "freeRound")).toHaveCount(0);
  await press(gm, first, "freeRound");
  await expectValue(player, "Wizard", "marks", []);
  await throwAtOrc("Dart");
  await expectHealth(gm, { Orc: 30 });

  const dialog = await use(gm, "Wizard", "Dart", "Orc");
  await expect(dialog.getByRole("alert")).toHaveText(say("Refusal.roundUsed", { name: "Wizard" }));
  await dialog.getByLabel(say("Roll.overrule")).check();
  await submit(gm, "cast", { d20: [10] });
  await expectHealth(gm, { Orc: 26 });

  await nextRound(gm);
  await expect(player.locator("#combat .combatant.active")).toContainText("Wizard");
  await undo(gm, await throwAtOrc("Dart"));
  await expectHealth(player, { Orc: 26 });
  await expect(cardOf(player, (await cardsOfKind(gm, "cast")).at(-1)!)).toContainText(
    say("Card.State.undone"),
  );
  await throwAtOrc("Dart");
  await expectHealth(gm, { Orc: 22 });

  await endCombat(gm);
  await expect(turnOrder(player)).toHaveCount(0);
  await throwAtOrc("Dart");
  await throwAtOrc("Dart");
  await expectHealth(gm, { Orc: 14 });
});

test("outside combat the card advances a long spell, and abandoning it asks first", async ({ table }) => {
  const { gm, player } = await seat(table, [wizard([RITUAL, DART]), orc()], SK.lang);

  const given = await cast(player, "Wizard", "Ritual");
  await press(player, given, "abandon");
  await answer(player, "no");
  await expect(player.locator("dialog")).toHaveCount(0);
  await press(player, given, "continue");
  await expect(cardOf(player, given)).toContainText("kolo 2 z 3");
  await press(player, given, "abandon");
  await answer(player, "yes");
  await expect(cardOf(player, given)).toContainText(say("Casting.End.abandoned"));
  await expect.poll(() => effectsOf(player, "Wizard")).toEqual([]);

  const replaced = await cast(player, "Wizard", "Ritual");
  await expect(await use(player, "Wizard", "Dart", "Orc")).toContainText(
    say("Roll.abandons", { name: "Ritual" }),
  );
  await cancelRoll(player);
  await expect(cardOf(player, replaced)).toContainText("kolo 1 z 3");
  await use(player, "Wizard", "Dart", "Orc");
  const dart = await submit(player, "cast", { d20: [10] });
  await expect(cardOf(player, replaced)).toContainText(say("Casting.End.abandoned"));
  await expectHealth(gm, { Orc: 36 });

  await undo(gm, dart);
  await expect(cardOf(player, replaced)).toContainText("kolo 1 z 3");
  await press(player, replaced, "continue");
  await expect(cardOf(player, replaced)).toContainText("kolo 2 z 3");
  await press(player, replaced, "continue");
  await expect(rollDialog(player)).toContainText("Orc");
  await submit(player, "cast", { d20: [10] });
  await expectHealth(gm, { Orc: 33 });
});
