import type { Page } from "@playwright/test";
import { buttonOf, cardOf, outcomeOf, press } from "../support/cards.ts";
import { BOLT, d20Spell, mage, ogre, orc, wizard } from "../support/figures.ts";
import { drawn, rollMode, token } from "../support/page.ts";
import { advanceTime, cast, play, stage } from "../support/play.ts";
import { healthOf, stateOf } from "../support/state.ts";
import { dice, expect, test } from "../support/table.ts";

const CURSE = d20Spell("Whispered curse", {
  damage: "7",
  duration: { value: 5, unit: "rounds" },
  changes: [{ kind: "damagePerTurn", value: "1d4" }],
});
const chat = (page: Page) => page.locator("#chat .chat-log");

const SEEN_BY = {
  public: ["caster", "bystander", "gm"],
  gm: ["caster", "gm"],
  blind: ["gm"],
  self: ["caster"],
};

for (const [mode, viewers] of Object.entries(SEEN_BY)) {
  test(`scene 16: a cast in mode ${mode} shows to ${viewers.join(", ")}, on follow-up cards too`, async ({
    table,
  }) => {
    const gm = await table.join("gm");
    const chanter = orc(
      "Orc",
      { concentration: { trained: true } },
      { items: [d20Spell("Chant", { rounds: 9 })] },
    );
    await stage(gm, wizard([CURSE]), chanter);
    await cast(gm, "Orc", "Chant");
    const pages = { gm, caster: await table.join("player1"), bystander: await table.join("player2") };

    await rollMode(pages.caster, mode as "gm");
    await dice(pages.caster, { d20: [15] });
    const card = await cast(pages.caster, "Wizard", "Whispered curse", "Orc");
    if (mode === "blind") {
      expect(await stateOf(gm, "Orc")).toMatchObject({ health: 40, statuses: ["casting"] });
      await press(gm, card, "apply");
    }
    await expect.poll(() => outcomeOf(gm, card)).toBe("applied");
    expect(await healthOf(gm, "Orc")).toBe(33);
    await advanceTime(gm, 6);
    await expect(chat(gm).locator('[data-kind="prompt"]')).toHaveCount(2);

    for (const [who, page] of Object.entries(pages)) {
      await drawn(page);
      await expect.poll(() => play(page, ({ game }) => game.messages.size)).toBe(5);
      await expect(chat(page).locator('[data-kind="cast"]'), who).toHaveCount(Number(viewers.includes(who)));
      const seesFollowUps = mode === "public" || who === "gm";
      await expect(chat(page).locator('[data-kind="tick"], [data-kind="prompt"]'), who).toHaveCount(
        seesFollowUps ? 3 : 0,
      );
      if (!viewers.includes(who) && who !== "gm")
        expect(await chat(page).innerHTML()).not.toContain("Whispered");
    }
    const drawnOnToken = await token(pages.bystander, "Orc").locator('img[src*="type-d20Spell"]').count();
    expect(drawnOnToken).toBe(Number(mode === "public"));
  });
}

test("a blind roll pays at once, and betrays nothing until it is revealed", async ({ table }) => {
  const gm = await table.join("gm");
  await stage(gm, mage([BOLT]), ogre());
  const player = await table.join("player1");
  await rollMode(player, "blind");

  await dice(player, { d6: [1, 2, 6, 6] });
  const failed = await cast(player, "Mage", "Bolt", "Ogre");
  const critical = await cast(player, "Mage", "Bolt", "Ogre");
  expect(await stateOf(player, "Mage")).toMatchObject({ power: 13, feats: 5 });
  expect(await healthOf(player, "Ogre")).toBe(100);
  await expect(cardOf(player, failed)).toBeVisible();
  await expect(chat(player).locator(".magia-card, [data-magia]")).toHaveCount(0);

  for (const card of [failed, critical]) {
    await play(
      gm,
      ({ game }, id) =>
        game.messages
          .get(id)
          .update({ blind: false, whisper: [] })
          .then(() => {}),
      card,
    );
  }
  await expect.poll(() => healthOf(player, "Ogre")).toBe(95);
  expect(await stateOf(player, "Mage")).toMatchObject({ power: 13, feats: 6 });
  await expect(buttonOf(player, failed, "die")).toHaveCount(2);
});

test("a long casting begun in private shows on no token and in nobody else's log", async ({ table }) => {
  const gm = await table.join("gm");
  await stage(gm, wizard([d20Spell("Hidden rite", { rounds: 3 })]));
  const [caster, bystander] = [await table.join("player1"), await table.join("player2")];
  await rollMode(caster, "blind");
  const card = await cast(caster, "Wizard", "Hidden rite");
  await expect(cardOf(caster, card)).toContainText("round 1 of 3");

  await dice(caster, { d20: [1] });
  await rollMode(caster, "public");
  await play(caster, ({ api, actor }) => api.interrupt(actor("Wizard"), { difficulty: 15 }).then(() => {}));
  await expect(cardOf(caster, card)).toContainText("The spell is lost");
  await expect.poll(() => play(bystander, ({ game }) => game.messages.size)).toBe(2);
  await expect(chat(bystander).locator(".magia-card")).toHaveCount(0);
  expect(table.writes.filter(({ documentName }) => documentName === "ActiveEffect")).toEqual([]);
});
