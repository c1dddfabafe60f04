// One spell a round, and long spells.
import { d20Spell, DART, orc, RITUAL, wizard } from "../../support/figures.ts";
import { cardsOfKind } from "../support/cards.ts";
import {
  endCombat,
  nextRound,
  nextTurn,
  previousRound,
  startCombat,
  turnOrder,
  whoseTurn,
} from "../support/combat.ts";
import { expectProgress } from "../support/concentration.ts";
import { cancelRoll, obstacle, rollDialog, submit, use } from "../support/rolls.ts";
import { expectRefusal, say, SLOVAK } from "../support/slovak.ts";
import { effectsOf, expectHealth } from "../support/state.ts";
import { expect, test } from "../support/table.ts";

test("a three-round spell, with a reload in round 2, shows 1, 2, 3 and resolves once", async ({ table }) => {
  const { gm, player } = await table.seat([wizard([RITUAL]), orc()], SLOVAK);
  await startCombat(gm, "Orc", "Wizard");
  await nextTurn(gm);
  const begun = await player.cast("Wizard", "Ritual");
  await expectProgress(player, begun, "Wizard", "kolo 1 z 3");
  expect(player.card(begun).button("continue").count).toBe(0);

  await nextRound(gm);
  await expectProgress(gm, begun, "Wizard", "kolo 1 z 3");
  await nextTurn(gm);
  await expectProgress(player, begun, "Wizard", "kolo 2 z 3");
  await player.reload();
  await gm.reload();
  await expectProgress(player, begun, "Wizard", "kolo 2 z 3");
  await previousRound(gm);
  await nextRound(gm);
  await nextTurn(gm);
  await expectProgress(gm, begun, "Wizard", "kolo 2 z 3");
  expect(await player.cast("Wizard", "Ritual", "Orc")).toBeNull();
  expectRefusal(player, "stillCasting", { name: "Wizard", progress: "kolo 2 z 3" });

  await nextRound(gm);
  await nextTurn(gm);
  await expectProgress(player, begun, "Wizard", "kolo 3 z 3");
  await cancelRoll(player);
  await player.target("Orc");
  await player.press(begun, "continue");
  await submit(player, "cast", { d20: [10] });
  expect(player.card(begun).text).toContain(say("Casting.End.finished"));
  expect(player.find(".magia-progress, .token-effect").count).toBe(0);
  expect(await player.cast("Wizard", "Ritual", "Orc")).toBeNull();
  expectRefusal(player, "roundUsed", { name: "Wizard" });

  await nextRound(gm);
  await nextTurn(gm);
  expectHealth(gm, { Orc: 33 });
  expect(cardsOfKind(gm, "cast")).toHaveLength(1);
});

test("one spell a round: quick spells are free, the GM can overrule, and only combat counts", async ({
  table,
}) => {
  const flick = d20Spell("Flick", { damage: "1", quick: true });
  const { gm, player } = await table.seat([wizard([DART, flick]), orc()], SLOVAK);
  const throwAtOrc = (spell: string) => {
    player.dice({ d20: [10] });
    return player.cast("Wizard", spell, "Orc");
  };
  await startCombat(gm, "Wizard", "Orc");

  await throwAtOrc("Flick");
  const first = await throwAtOrc("Dart");
  await throwAtOrc("Flick");
  await nextTurn(gm);
  expect(await throwAtOrc("Dart")).toBeNull();
  expectHealth(gm, { Orc: 34 });

  expect(player.card(first).button("freeRound").count).toBe(0);
  await gm.press(first, "freeRound");
  expect(player.actor("Wizard").system.marks).toEqual([]);
  await throwAtOrc("Dart");
  expectHealth(gm, { Orc: 30 });

  const dialog = await use(gm, "Wizard", "Dart", "Orc");
  expect(obstacle(gm)).toBe(say("Refusal.roundUsed", { name: "Wizard" }));
  await dialog.labelled(say("Choice.overrule")).fill(true);
  await submit(gm, "cast", { d20: [10] });
  expectHealth(gm, { Orc: 26 });

  await nextRound(gm);
  expect(whoseTurn(player)).toBe("Wizard");
  await gm.undo(await throwAtOrc("Dart"));
  expectHealth(player, { Orc: 26 });
  expect(player.card(cardsOfKind(gm, "cast").at(-1)!).text).toContain(say("Card.State.undone"));
  await throwAtOrc("Dart");
  expectHealth(gm, { Orc: 22 });

  await endCombat(gm);
  expect(turnOrder(player)).toEqual([]);
  await throwAtOrc("Dart");
  await throwAtOrc("Dart");
  expectHealth(gm, { Orc: 14 });
});

test("outside combat the card advances a long spell, and abandoning it asks first", async ({ table }) => {
  const { gm, player } = await table.seat([wizard([RITUAL, DART]), orc()], SLOVAK);

  const given = await player.cast("Wizard", "Ritual");
  await player.press(given, "abandon");
  await player.answer("no");
  expect(player.find("dialog").count).toBe(0);
  await player.press(given, "continue");
  expect(player.card(given).text).toContain("kolo 2 z 3");
  await player.press(given, "abandon");
  await player.answer("yes");
  expect(player.card(given).text).toContain(say("Casting.End.abandoned"));
  expect(effectsOf(player, "Wizard")).toEqual([]);

  const replaced = await player.cast("Wizard", "Ritual");
  expect((await use(player, "Wizard", "Dart", "Orc")).text).toContain(
    say("Roll.abandons", { name: "Ritual" }),
  );
  await cancelRoll(player);
  expect(player.card(replaced).text).toContain("kolo 1 z 3");
  await use(player, "Wizard", "Dart", "Orc");
  const dart = await submit(player, "cast", { d20: [10] });
  expect(player.card(replaced).text).toContain(say("Casting.End.abandoned"));
  expectHealth(gm, { Orc: 36 });

  await gm.undo(dart);
  expect(player.card(replaced).text).toContain("kolo 1 z 3");
  await player.press(replaced, "continue");
  expect(player.card(replaced).text).toContain("kolo 2 z 3");
  await player.press(replaced, "continue");
  expect(rollDialog(player).text).toContain("Orc");
  await submit(player, "cast", { d20: [10] });
  expectHealth(gm, { Orc: 33 });
});
