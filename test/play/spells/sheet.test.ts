import { ysystemSpell } from "../../support/figures.ts";
import { expect, test } from "../support/table.ts";
import type { Tab } from "../support/tab.ts";

async function openSpell(gm: Tab, system: object) {
  const spell: any = await gm.settle(gm.globals.Item.create(ysystemSpell("Touch", system)));
  await gm.settle(spell.sheet.render({ force: true }));
  const sheet = gm.find(".magia-sheet");
  const add = async (piece: string) => {
    await sheet.find(".magia-piece-picker select").fill(piece);
    await sheet.action("addPiece").click();
  };
  return { spell, sheet, add, field: (path: string) => sheet.find(`[name="system.${path}"]`) };
}

test("a piece is on the sheet only once it is added, names what makes no sense, and goes whole", async ({
  table,
}) => {
  const { spell, sheet, add, field } = await openSpell(await table.join("gm"), { damage: "5" });
  expect(field("scaling.max").count).toBe(0);
  await add("scaling");
  await field("scaling.max").fill("2");
  expect(sheet.find(".magia-piece").text).toContain("Its steps change nothing");
  await field("damage").fill("5 + @steps");
  expect(spell.system.problems).toEqual([]);
  await sheet.action("removePiece").click();
  expect(spell.system.scaling.max).toBe(0);
});

test("editing a variant stores only what differs, and leaves the spell as it was", async ({ table }) => {
  const { spell, sheet, add, field } = await openSpell(await table.join("gm"), { damage: "5" });
  await add("variants");
  await field("variants.0.name").fill("Mend");
  await field("damage").fill("");
  await field("healing").fill("6");
  expect(spell.toObject().system).toMatchObject({ damage: "5", healing: "" });
  expect(JSON.parse(JSON.stringify(spell.system.variants))).toEqual([
    { name: "Mend", system: { damage: "", healing: "6" } },
  ]);
  await sheet.find('[data-action="showVariant"]', "Touch").click();
  expect(field("damage").value).toBe("5");
});
