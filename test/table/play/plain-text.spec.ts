import { mage, NASTY, ogre, ysystemSpell } from "../../support/figures.ts";
import { drawn, notifications, sidebar, startCombat } from "../support/page.ts";
import { cast, play, stage } from "../support/play.ts";
import { rollDialog } from "../support/rolls.ts";
import { dice, expect, test } from "../support/table.ts";

test("markup in names stays text in dialogs, cards, the tracker, notifications and macros", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const [caster, victim, spell, rite] = ["C", "V", "S", "R"].map((letter) => `${letter} ${NASTY}`) as [
    string,
    string,
    string,
    string,
  ];
  const description = `<p>Words<svg class="injected" onload="alert(1)"></svg></p>`;
  const hex = {
    against: "agility",
    preparation: NASTY,
    description,
    noRecast: true,
    duration: { unit: "manual", text: NASTY },
  };
  const items = [ysystemSpell(spell, hex), ysystemSpell(rite, { castingTime: { value: 3, unit: "rounds" } })];
  await stage(gm, mage(items, { name: caster }), ogre(victim));
  await play(gm, ({ token }, name) => token(name).object.setTarget(true), victim);

  await play(gm, ({ Hooks, item }, names) => Hooks.call("hotbarDrop", {}, item(...names).toDragData(), 1), [
    caster,
    spell,
  ]);
  await expect.poll(() => play(gm, ({ game }) => game.macros.contents[0]?.name)).toBe(spell);
  await dice(gm, { d6: [4, 4] });
  await play(gm, ({ game }) => void game.macros.contents[0].execute());
  for (const text of [caster, victim, spell, `Preparation: ${NASTY}`])
    await expect(rollDialog(gm)).toContainText(text);
  await expect(gm.locator(".injected")).toHaveCount(0);
  await rollDialog(gm).locator("[type=submit]").click();

  const card = gm.locator('.magia-card[data-state="applied"]');
  for (const text of [caster, victim, `Gains: ${spell}`, `Duration: ${NASTY}`, "Words"])
    await expect(card).toContainText(text);
  expect(await cast(gm, caster, spell, victim)).toBeNull();
  await expect(notifications(gm, "warning")).toContainText(`${victim} is still under that effect.`);

  await startCombat(gm);
  await cast(gm, caster, rite);
  await expect((await sidebar(gm, "combat")).locator(".magia-progress")).toHaveText(`${rite}: turn 1 of 3`);
  await sidebar(gm, "chat");
  await drawn(gm);
  await card.first().locator('[data-magia="undo"]').click();
  await expect(gm.locator("dialog.magia")).toContainText(`${rite} (${caster})`);
  await expect(gm.locator(".injected")).toHaveCount(0);
});
