import { at, changes, d20Spell, DART, orc, rounds, wizard } from "../../support/figures.ts";
import { cardsOfKind } from "../support/cards.ts";
import { nextRound, startCombat, turnOrder } from "../support/combat.ts";
import { lookAway } from "../support/map.ts";
import { choice, submit, use } from "../support/rolls.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "../support/table.ts";
import { shipped } from "../support/world.ts";

const isShownTo = (tab: Tab, card: string) => tab.game.messages.get(card).isContentVisible;

const looksOf = ({ prototypeToken }: any) => {
  const { actorLink, disposition, displayName, displayBars, bar1, bar2, sight } = prototypeToken;
  return { actorLink, disposition, displayName, displayBars, bar1, bar2, sees: sight.enabled };
};

test("an actor made by hand has the token of a shipped one", async ({ table }) => {
  const gm = await table.join();
  const all = await gm.settle(gm.game.packs.get("magia.actors-en").getDocuments());
  for (const type of ["ysystemCharacter", "ysystemNpc", "d20Character", "d20Npc"]) {
    const made = await gm.settle(gm.globals.Actor.create({ name: "New", type }));
    expect(all.filter((actor: any) => actor.type === type).map(looksOf), type).toContainEqual(looksOf(made));
    expect(looksOf(made), type).toMatchObject({ sees: type.endsWith("Character"), displayBars: 40 });
  }
});

test("what a new actor's data says of its token is kept", async ({ table }) => {
  const gm = await table.join();
  const prototypeToken = { actorLink: false, sight: { enabled: false }, bar1: { attribute: null } };
  const made = await gm.settle(
    gm.globals.Actor.create({ name: "Copy", type: "d20Character", prototypeToken }),
  );
  expect(made.toObject().prototypeToken).toMatchObject({ ...prototypeToken, displayName: 50 });
});

for (const actorLink of [true, false]) {
  const kind = actorLink ? "linked" : "unlinked";
  const lurker = (items: object[] = []) =>
    orc("Lurker", {}, { items, tokens: [{ x: 3, y: 0, hidden: true, actorLink }] });

  test(`a hidden ${kind} foe's damage each turn is private until it is revealed`, async ({ table }) => {
    const acid = d20Spell("Acid", { duration: rounds(5), changes: changes({ damagePerTurn: "2" }) });
    const { gm, player } = await table.seat([wizard([acid], at(0, 0)), lurker()]);
    await startCombat(gm, "Wizard", "Lurker");
    gm.dice({ d20: [15] });
    await gm.cast("Wizard", "Acid", "Lurker");
    const { combat } = gm.game;
    await lookAway(gm);
    await gm.settle(combat.nextTurn());
    await gm.settle(gm.token("Lurker").update({ hidden: false }));
    await gm.settle(combat.nextTurn());
    await gm.settle(combat.nextTurn());
    expect(cardsOfKind(gm, "tick").map((card) => isShownTo(player, card))).toEqual([false, true]);
  });

  test(`a hidden ${kind} foe's summons is private, and its wolf is hidden on the map and in the tracker`, async ({
    table,
  }) => {
    const gm = await table.join();
    const summons = [shipped(gm, "actors-en", "Wolf")];
    await gm.stage(
      wizard([], at(0, 0)),
      lurker([d20Spell("Call", { category: "summoning", duration: rounds(5), summons })]),
    );
    const player = await table.join("player1");
    await startCombat(gm, "Wizard", "Lurker");
    await nextRound(gm);
    const card = await gm.cast("Lurker", "Call");
    expect(isShownTo(player, card)).toBe(false);
    expect((await player.draw(card)).text).not.toMatch(/Lurker|Wolf/);
    expect(player.token("Wolf").object.isVisible).toBe(false);
    expect(turnOrder(gm)).toContain("Wolf");
    expect(turnOrder(player)).toEqual(["Wizard"]);
  });
}

test("the GM can still make a hidden foe's roll public", async ({ table }) => {
  const { gm, player } = await table.seat([
    wizard(),
    orc("Lurker", {}, { items: [DART], tokens: [{ x: 3, y: 0, hidden: true }] }),
  ]);
  await use(gm, "Lurker", "Dart", "Wizard");
  await choice(gm, "mode").fill("public");
  expect(isShownTo(player, await submit(gm, "cast"))).toBe(true);
});

test("a character that waits, hidden, on another scene still rolls in public", async ({ table }) => {
  const { gm, player } = await table.seat([wizard([DART], { tokens: [] }), orc()]);
  const actor = player.game.actors.getName("Wizard");
  const tokens = [{ actorId: actor.id, actorLink: true, hidden: true }];
  await gm.settle(gm.globals.Scene.create({ name: "Next", active: false, tokens }));
  const options = { targets: [player.token("Orc")], dialog: false };
  const card = await player.settle(player.api.cast(actor.items.getName("Dart"), options));
  expect(card.whisper).toHaveLength(0);
});
