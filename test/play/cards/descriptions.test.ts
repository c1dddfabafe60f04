import { d20Spell, orc, wizard } from "../../support/figures.ts";
import { openSheet, row } from "../support/sheets.ts";
import { expect, type Table, test } from "../support/table.ts";
import { rollMode, worldItem } from "../support/world.ts";

async function described(table: Table, description: string) {
  const { gm, player } = await table.seat([wizard([d20Spell("Dart", { description })]), orc()]);
  const card = await player.cast("Wizard", "Dart", "Orc");
  return { gm, player, card, text: (await gm.draw(card)).find(".magia-description") };
}

test("a card keeps a description's formatting and links", async ({ table }) => {
  const gm = await table.join();
  const uuid = await worldItem(gm, { name: "Rope", type: "gear" });
  const description = `<ul><li><em>Binds</em> with @UUID[${uuid}]</li></ul>`;
  await gm.stage(wizard([d20Spell("Dart", { description })]));
  const card = await gm.draw(await gm.cast("Wizard", "Dart"));
  expect(card.find(".magia-description > ul > li em").text).toBe("Binds");
  expect(card.find(`.magia-description a[data-uuid="${uuid}"]`).text).toBe("Rope");
});

test("inline rolls use the caster's numbers, and on a card none is thrown by being drawn", async ({
  table,
}) => {
  const { player, text } = await described(table, "<p>[[/r 1d6 + @int]] or [[1d4 + @dex]]</p>");
  expect(text.find("a.inline-roll[data-formula]").texts).toEqual(["1d6 + 3", "1d4 + 2"]);
  const sheet = await openSheet(player, "Wizard");
  await row(sheet, "Dart").action("expand").click();
  expect(sheet.find("a.inline-roll[data-formula]").text).toBe("1d6 + 3");
});

test("an inline roll does not give away a secret caster's numbers", async ({ table }) => {
  const items = [d20Spell("Dart", { description: "<p>[[/r 1d6 + @int]]</p>" })];
  const { gm, player } = await table.seat([orc("Orc", { attributes: { int: 18 } }, { items })]);
  const card = await gm.cast("Orc", "Dart");
  expect((await gm.draw(card)).find(".inline-roll").text).toBe("1d6 + 4");
  expect((await player.draw(card)).find(".inline-roll").text).toBe("1d6 + @int");
});

test("nobody's card shows a secret section", async ({ table }) => {
  const secrets = `<section class="secret"><p>Cursed</p></section><section class="secret revealed">Twice</section>`;
  const { player, card, text } = await described(table, `<p>Plain</p>${secrets}`);
  expect([text.text, (await player.draw(card)).find(".magia-description").text]).toEqual(["Plain", "Plain"]);
});

test("a card's copy of a description brings no script and no control", async ({ table }) => {
  const { player, card, text } = await described(table, "<p>Plain</p>");
  const description = `<p onclick="go()">Look</p><script>go()</script><a href="javascript:go()" data-magia="undo"
    data-action="deleteMessage">here</a><button>Apply</button><input>`;
  await player.settle(player.game.messages.get(card).update({ "system.spell.description": description }));
  expect(text.element.innerHTML).toBe("<p>Look</p><a>here</a>");
});

test("the hook for modules does not fire for a card whose content is kept from the user", async ({
  table,
}) => {
  const { gm, player } = await table.seat([wizard([d20Spell("Dart")])], { chat: true });
  const heard = new Set<string>();
  for (const [name, tab] of Object.entries({ gm, player }))
    tab.globals.Hooks.on("magia.renderCard", () => heard.add(name));
  await rollMode(player, "blind");
  await player.cast("Wizard", "Dart");
  expect([...heard]).toEqual(["gm"]);
});
