import { BOLT, mage, ogre, ysystemSpell } from "../../support/figures.ts";
import { cardIds, outcomeOf } from "../support/cards.ts";
import { diceSoNice, ROLLING_MS } from "../support/modules.ts";
import { openPanel } from "../support/panel.ts";
import { notice, sees } from "../support/state.ts";
import type { Tab } from "../support/tab.ts";
import { expect, type Table, test, USER_IDS } from "../support/table.ts";
import { rollMode } from "../support/world.ts";

const FIGURES = [mage([BOLT, ysystemSpell("Rite", { castingTime: { value: 3, unit: "rounds" } })]), ogre()];

async function startBolt(player: Tab, ...d6: number[]) {
  player.dice({ d6 });
  void player.api.cast(player.item("Mage", "Bolt"), { targets: [player.token("Ogre")], dialog: false });
  await player.settle();
  return cardIds(player).at(-1)!;
}

async function startReroll(table: Table, options = {}) {
  const { gm, player } = await table.seat(FIGURES);
  await rollMode(player, "gm");
  const card = await startBolt(player, 1, 2);
  const shown = diceSoNice(player, options);
  await player.press(card, "die", "0");
  player.dice({ d6: [6] });
  await player.press(card, "reroll");
  return { gm, player, card, shown };
}

test.for([
  ["until the dice land", false, ROLLING_MS],
  ["for six seconds if they never do", true, 6000],
] as const)("a card changes nothing %s", async ([, hangs, wait], { table }) => {
  const { gm, player } = await table.seat(FIGURES);
  diceSoNice(gm, { hangs });
  const card = await startBolt(player, 3, 4);
  await table.advanceTimers(wait - 500);
  sees(player, "Ogre", { health: 100 });
  sees(player, "Mage", { power: 17 });
  await table.advanceTimers(500);
  sees(player, "Ogre", { health: 95 });
  expect(outcomeOf(player, card)).toBe("applied");
});

test("a card with no dice does not wait", async ({ table }) => {
  const { gm, player } = await table.seat(FIGURES);
  diceSoNice(gm);
  expect(outcomeOf(gm, await player.cast("Mage", "Rite"))).toBe("applied");
});

test.for([
  ["once its dice land", false, ROLLING_MS],
  ["after six seconds if they never do", true, 6000],
] as const)("a reroll is shown to the card's audience, and counts %s", async ([, hangs, wait], { table }) => {
  const { gm, player, card, shown } = await startReroll(table, { hangs });
  const users = expect.arrayContaining([USER_IDS.gm]);
  expect(shown).toEqual([{ total: 12, synchronize: true, users, blind: false, id: card }]);
  await table.advanceTimers(wait - 500);
  expect(player.card(card).total).toBe("7");
  sees(gm, "Ogre", { health: 100 });
  await table.advanceTimers(500);
  expect(player.card(card).total).toBe("12");
  sees(gm, "Ogre", { health: 95 });
});

test("a card that is undone while its reroll rolls stays undone", async ({ table }) => {
  const { gm, player, card } = await startReroll(table);
  await gm.undo(card);
  await table.advanceTimers(ROLLING_MS);
  notice(player, player.game.i18n.localize("MAGIA.Refusal.noReroll"));
  expect([outcomeOf(gm, card), player.card(card).total]).toEqual(["undone", "7"]);
  sees(gm, "Mage", { power: 17, feats: 5 });
});

test("the panel does not list a card as waiting while its dice roll", async ({ table }) => {
  const { gm, player } = await table.seat(FIGURES);
  diceSoNice(gm, { hangs: true });
  const panel = await openPanel(gm);
  await startBolt(player, 3, 4);
  await table.advanceTimers(5000);
  expect(panel.find('[data-waiting="card"]').count).toBe(0);
});
