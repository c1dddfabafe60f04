// Where two features meet.
import type { Page } from "@playwright/test";
import { buttonOf, cardOf } from "../support/cards.ts";
import { d20Spell, mage, ogre, orc, rounds, wizard, ysystemSpell } from "../../support/figures.ts";
import { nextRound, nextTurn, rollMode, startCombat, target } from "../support/page.ts";
import { cast, play, stage, undo } from "../support/play.ts";
import { rollDialog } from "../support/rolls.ts";
import { healthOf, stateOf } from "../support/state.ts";
import { dice, expect, test } from "../support/table.ts";

const CHANT = d20Spell("Chant", { rounds: 3 });
const useAtOnce = (page: Page, ...names: string[]) =>
  play(
    page,
    async ({ api, item }, names) => (await api.use(item(...names), { dialog: false })).id as string,
    names,
  );

test("a reroll takes the last proeza, and the attack lands without the dice declared for damage", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await stage(gm, mage([{ name: "Club", type: "ysystemWeapon" }]), ogre());
  await play(gm, async ({ actor }) => void (await actor("Mage").update({ "system.feats.value": 1 })));
  await target(gm, "Ogre");
  await play(gm, ({ api, item }) => void api.use(item("Mage", "Club")));
  await rollDialog(gm).locator('[name="damageFeats"]').fill("1");
  await dice(gm, { d6: [1, 5, 4] });
  await rollDialog(gm).locator("[type=submit]").click();
  for (const action of ["die", "reroll"]) await gm.locator(`.magia-card [data-magia="${action}"]`).click();
  await expect.poll(() => healthOf(gm, "Ogre")).toBe(97);
  expect((await stateOf(gm, "Mage")).feats).toBe(0);
});

test("a blow can be answered with a proeza only until something else happens to its victim", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await stage(
    gm,
    mage([ysystemSpell("Mend", { healing: "1" })]),
    ogre("Ogre", {}, { items: [{ name: "Club", type: "ysystemWeapon" }] }),
  );
  await target(gm, "Mage");
  await dice(gm, { d6: [5, 4, 4] });
  const blow = await useAtOnce(gm, "Ogre", "Club");
  await expect(buttonOf(gm, blow, "guard")).toBeVisible();
  await cast(gm, "Mage", "Mend");
  await expect(buttonOf(gm, blow, "guard")).toHaveCount(0);
});

test("damage each turn stops at the effect's end when turns are skipped, and is not dealt again after an undo", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const burn = (length: number) => ({
    against: "agility",
    duration: rounds(length),
    changes: [{ kind: "damagePerTurn", value: "1" }],
  });
  await stage(
    gm,
    mage([ysystemSpell("Short", burn(2)), ysystemSpell("Long", burn(9))]),
    ogre("First"),
    ogre("Last"),
  );
  await startCombat(gm, "First", "Mage", "Last");
  await nextTurn(gm);
  await dice(gm, { d6: [4, 4, 4, 4, 4, 4] });
  await cast(gm, "Mage", "Short", "Last");
  for (let round = 2; round <= 4; round++) await nextRound(gm);
  await expect.poll(() => stateOf(gm, "Last")).toMatchObject({ health: 98, effects: [] });

  await cast(gm, "Mage", "Long", "First");
  const refresh = await cast(gm, "Mage", "Long", "First");
  for (const health of [99, 98]) {
    await nextRound(gm);
    await expect.poll(() => healthOf(gm, "First")).toBe(health);
  }
  await undo(gm, refresh);
  expect(await stateOf(gm, "First")).toMatchObject({ health: 98, effects: ["Long"] });
});

test("a spell that harms and dispels still harms a summoner", async ({ table }) => {
  const gm = await table.join("gm");
  await stage(gm, wizard([d20Spell("Dawn", { damage: "6", dispels: true })]), orc(), orc("Wolf"));
  await play(gm, async ({ actor, game }) => {
    const summons = [{ uuid: game.actors.getName("Wolf").uuid, name: "Wolf", count: 1 }];
    await actor("Orc").createEmbeddedDocuments("Item", [
      { name: "Call", type: "d20Spell", system: { category: "summoning", summons } },
    ]);
  });
  await dice(gm, { d20: [20, 10] });
  await cast(gm, "Orc", "Call");
  await cast(gm, "Wizard", "Dawn", "Orc");
  expect(await stateOf(gm, "Orc")).toMatchObject({ health: 34, effects: ["Call"] });
});

test("a brewing cannot be retargeted, and a healing area with nobody inside heals nobody", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const circle = { healing: "3", area: { shape: "circle", size: 1, origin: "target" } };
  const spells = [ysystemSpell("Venom", { against: "agility", potion: true }), ysystemSpell("Balm", circle)];
  await stage(gm, mage(spells), ogre("Ogre", {}, { tokens: [{ x: 5, y: 3 }] }));
  await play(gm, async ({ actor }) => void (await actor("Mage").update({ "system.health.value": 17 })));
  await dice(gm, { d6: [4, 4, 4, 4] });
  const brewing = await cast(gm, "Mage", "Venom");
  await expect(buttonOf(gm, brewing, "undo")).toBeVisible();
  await expect(buttonOf(gm, brewing, "retarget")).toHaveCount(0);

  await target(gm, "Ogre");
  await play(gm, ({ api, item }) => void api.cast(item("Mage", "Balm")));
  await rollDialog(gm).getByRole("checkbox", { name: "Ogre" }).uncheck();
  await rollDialog(gm).locator("[type=submit]").click();
  await expect(gm.locator('.magia-card[data-state="applied"]')).toHaveCount(2);
  expect(await stateOf(gm, "Mage")).toMatchObject({ health: 17, power: 13 });
});

test("tokens do not inherit their base actor's long casting, and a public hit does not betray a private one", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await stage(
    gm,
    wizard([d20Spell("Dart", { damage: "2" })]),
    orc("Orc", { concentration: { points: 1 } }, { items: [CHANT] }),
  );
  await rollMode(gm, "gm");
  await play(gm, ({ api, game }) =>
    api.cast(game.actors.getName("Orc").items.contents[0], { dialog: false }).then(() => {}),
  );
  expect(await play(gm, ({ actor }) => actor("Orc").system.activeCasting)).toBeNull();

  await cast(gm, "Orc", "Chant");
  const player = await table.join("player1");
  await dice(player, { d20: [15] });
  const card = await cast(player, "Wizard", "Dart", "Orc");
  await expect(cardOf(player, card)).toContainText("Hit points −2");
  await expect(player.locator("#chat .chat-log")).not.toContainText(/concentrat|Chant/i);
  await expect(gm.locator('.magia-card[data-kind="prompt"]')).toContainText("Chant");
});

test("a Concentration roll counts at once in blind mode too", async ({ table }) => {
  const gm = await table.join("gm");
  await stage(gm, wizard([CHANT]));
  await cast(gm, "Wizard", "Chant");
  await rollMode(gm, "blind");
  await dice(gm, { d20: [1] });
  const end = await play(gm, async ({ api, actor }) => {
    await api.interrupt(actor("Wizard"), { difficulty: 15 });
    return actor("Wizard").system.ongoing.end;
  });
  expect(end).toBe("lost");
});

test("with no GM online, a long spell advances when another player ends their turn", async ({ table }) => {
  const gm = await table.join("gm");
  await stage(gm, wizard([CHANT]), wizard([], { name: "Friend", owner: "player2" }));
  await startCombat(gm, "Wizard", "Friend");
  const [caster, friend] = [await table.join("player1"), await table.join("player2")];
  await gm.close();
  await expect.poll(() => play(caster, ({ game }) => game.users.activeGM)).toBeNull();
  const card = await cast(caster, "Wizard", "Chant");
  for (const player of [caster, friend]) await nextTurn(player);
  await expect(cardOf(caster, card)).toContainText("round 2 of 3");
});
