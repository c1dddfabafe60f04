import { drawn, notifications, sidebar, startCombat } from "./support/page.ts";
import * as p from "./support/play.ts";
import { dice, expect, test } from "./support/table.ts";

const NASTY = `<b class="injected">"a" 'b' \`c\` {{d}} \${e} {name} $&</b>`;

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
  const description = `<p>Words<img src="icons/svg/aura.svg" class="injected"></p>`;
  const hex = {
    against: "agility",
    preparation: NASTY,
    description,
    noRecast: true,
    duration: { unit: "manual", text: NASTY },
  };
  const items = [
    p.ysystemSpell(spell, hex),
    p.ysystemSpell(rite, { castingTime: { value: 3, unit: "rounds" } }),
  ];
  await p.stage(gm, p.mage(items, { name: caster }), p.ogre(victim));
  await p.play(gm, ({ token }, name) => token(name).object.setTarget(true), victim);

  await p.play(gm, ({ Hooks, item }, names) => Hooks.call("hotbarDrop", {}, item(...names).toDragData(), 1), [
    caster,
    spell,
  ]);
  await expect.poll(() => p.play(gm, ({ game }) => game.macros.contents[0]?.name)).toBe(spell);
  await dice(gm, { d6: [4, 4] });
  await p.play(gm, ({ game }) => void game.macros.contents[0].execute());
  for (const text of [caster, victim, spell, `Preparation: ${NASTY}`])
    await expect(p.rollDialog(gm)).toContainText(text);
  await expect(gm.locator(".injected")).toHaveCount(0);
  await p.rollDialog(gm).locator("[type=submit]").click();

  const card = gm.locator('.magia-card[data-state="applied"]');
  for (const text of [caster, victim, `Gains: ${spell}`, `Duration: ${NASTY}`, "Words"])
    await expect(card).toContainText(text);
  expect(await p.cast(gm, caster, spell, victim)).toBeNull();
  await expect(notifications(gm, "warning")).toContainText(`${victim} is still under that effect.`);

  await startCombat(gm);
  await p.cast(gm, caster, rite);
  await expect((await sidebar(gm, "combat")).locator(".magia-progress")).toHaveText(`${rite}: turn 1 of 3`);
  await sidebar(gm, "chat");
  await drawn(gm);
  await card.first().locator('[data-magia="undo"]').click();
  await expect(gm.locator("dialog.magia")).toContainText(`${rite} (${caster})`);
  await expect(gm.locator(".injected")).toHaveCount(0);
});

test("a spell beyond a limit is refused with that limit, and costs nothing", async ({ table }) => {
  const gm = await table.join("gm");
  const refusals: [object, string][] = [
    [{ damage: "101d6" }, "100 dice of 1000 faces"],
    [{ healing: "1d1001" }, "100 dice of 1000 faces"],
    [{ damage: "1d1x" }, "is not a dice formula"],
    [{ damage: "6/(1-1)" }, "is not a dice formula"],
    [{ damage: NASTY }, `“${NASTY}” is not a dice formula`],
    [{ summons: [{ uuid: "Item.none", name: "Sword", count: 21 }] }, "20 things at most"],
    [{ duration: { value: 36_501, unit: "days" } }, "100 years at most"],
  ];
  await p.stage(gm, p.mage(refusals.map(([system], index) => p.ysystemSpell(`Spell ${index}`, system))));
  for (const [index, [, reason]] of refusals.entries()) {
    expect(await p.cast(gm, "Mage", `Spell ${index}`)).toBeNull();
    await expect(notifications(gm, "warning").first()).toContainText(reason);
    await notifications(gm).first().dispatchEvent("click");
  }
  expect([await p.powerOf(gm, "Mage"), await p.play(gm, ({ game }) => game.messages.size)]).toEqual([17, 0]);
});
