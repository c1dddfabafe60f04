import { BOLT, d20Spell, mage, ogre, orc, wizard } from "../../support/figures.ts";
import { outcomeOf } from "../support/cards.ts";
import { healthOf, sees, tokenIcons } from "../support/state.ts";
import { expect, test } from "../support/table.ts";
import { advanceTime, rollMode } from "../support/world.ts";

const CURSE = d20Spell("Whispered curse", {
  damage: "7",
  duration: { value: 5, unit: "rounds" },
  changes: [{ kind: "damagePerTurn", value: "1d4" }],
});
const CHAT = { chat: true };

const SEEN_BY = {
  public: ["caster", "bystander", "gm"],
  gm: ["caster", "gm"],
  blind: ["gm"],
  self: ["caster"],
};

for (const [mode, viewers] of Object.entries(SEEN_BY)) {
  test(`a cast in mode ${mode} shows to ${viewers.join(", ")}, on follow-up cards too`, async ({ table }) => {
    const gm = await table.join("gm", CHAT);
    const chanter = orc(
      "Orc",
      { concentration: { trained: true } },
      { items: [d20Spell("Chant", { rounds: 9 })] },
    );
    await gm.stage(wizard([CURSE]), chanter);
    await gm.cast("Orc", "Chant");
    const [caster, bystander] = [await table.join("player1", CHAT), await table.join("player2", CHAT)];

    await rollMode(caster, mode as "gm");
    caster.dice({ d20: [15] });
    const card = await caster.cast("Wizard", "Whispered curse", "Orc");
    if (mode === "blind") {
      sees(gm, "Orc", { health: 40, statuses: ["casting"] });
      await gm.press(card, "apply");
    }
    expect(outcomeOf(gm, card)).toBe("applied");
    expect(healthOf(gm, "Orc")).toBe(33);
    await advanceTime(gm, 6);
    expect(gm.find('#chat [data-kind="prompt"]').count).toBe(2);

    for (const [who, tab] of Object.entries({ gm, caster, bystander })) {
      const chat = tab.find("#chat");
      expect(tab.game.messages.size, who).toBe(5);
      expect(chat.find('[data-kind="cast"]').count, who).toBe(Number(viewers.includes(who)));
      const seesFollowUps = mode === "public" || who === "gm";
      expect(chat.find('[data-kind="tick"], [data-kind="prompt"]').count, who).toBe(seesFollowUps ? 3 : 0);
      if (!viewers.includes(who) && who !== "gm") expect(chat.element.innerHTML).not.toContain("Whispered");
    }
    const drawnOnToken = tokenIcons(bystander, "Orc").filter(({ src }) => src.includes("type-d20Spell"));
    expect(drawnOnToken).toHaveLength(Number(mode === "public"));
  });
}

test("a blind roll pays at once, and betrays nothing until it is revealed", async ({ table }) => {
  const { gm, player } = await table.seat([mage([BOLT]), ogre()], CHAT);
  await rollMode(player, "blind");

  player.dice({ d6: [1, 2, 6, 6] });
  const failed = await player.cast("Mage", "Bolt", "Ogre");
  const critical = await player.cast("Mage", "Bolt", "Ogre");
  sees(player, "Mage", { power: 13, feats: 5 });
  expect(healthOf(player, "Ogre")).toBe(100);
  expect(player.card(failed).isShown).toBe(true);
  expect(player.find("#chat").find(".magia-card, [data-magia]").count).toBe(0);

  for (const card of [failed, critical])
    await gm.settle(gm.game.messages.get(card).update({ blind: false, whisper: [] }));
  expect(healthOf(player, "Ogre")).toBe(95);
  sees(player, "Mage", { power: 13, feats: 6 });
  expect(player.card(failed).button("die").count).toBe(2);
});

test("a long casting begun in private shows on no token and in nobody else's log", async ({ table }) => {
  const { player: caster } = await table.seat([wizard([d20Spell("Hidden rite", { rounds: 3 })])], CHAT);
  const bystander = await table.join("player2", CHAT);
  await rollMode(caster, "blind");
  const card = await caster.cast("Wizard", "Hidden rite");
  expect(caster.card(card).text).toContain("round 1 of 3");

  caster.dice({ d20: [1] });
  await rollMode(caster, "public");
  await caster.settle(caster.api.interrupt(caster.actor("Wizard"), { difficulty: 15 }));
  expect(caster.card(card).text).toContain("The spell is lost");
  expect(bystander.game.messages.size).toBe(2);
  expect(bystander.find("#chat .magia-card").count).toBe(0);
  expect(table.writes.filter(({ documentName }) => documentName === "ActiveEffect")).toEqual([]);
});
