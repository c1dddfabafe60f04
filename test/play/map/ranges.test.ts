import { at, d20Spell, orc, wizard } from "../../support/figures.ts";
import { DIAGONALS, GRIDS, setDiagonals, setGrid } from "../support/map.ts";
import { cancelRoll, use } from "../support/rolls.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "../support/table.ts";

const caster = wizard(
  [
    d20Spell("Touch", { delivery: "touch", damage: "1" }),
    ...[1.5, 6].map((range) => d20Spell(`Range ${range}`, { delivery: "ranged", damage: "1", range })),
  ],
  at(4, 4),
);

/** The metres that the dialog warns of, or null if it does not. */
async function warning(player: Tab, spell: string, target: string) {
  const { text } = await use(player, "Wizard", spell, target);
  await cancelRoll(player);
  const [, metres] = /is out of range, ([\d.,]+) m away/.exec(text) ?? [];
  return metres ? Number(metres.replace(",", "")) : null;
}

test("a touch reaches a neighbour, however large and whatever a diagonal costs, and warns beyond", async ({
  table,
}) => {
  const { gm, player } = await table.seat([
    caster,
    orc("Dragon", {}, { tokens: [{ x: 5, y: 3, width: 4, height: 4 }] }),
    orc("Corner", {}, at(3, 3)),
    orc("Far", {}, at(4, 9)),
    orc("Bat", {}, { tokens: [{ x: 3, y: 4, elevation: 6 }] }),
  ]);
  await setDiagonals(gm, DIAGONALS.exact);
  for (const spell of ["Touch", "Range 1.5"]) {
    const found = [];
    for (const target of ["Dragon", "Corner", "Far", "Bat"]) found.push(await warning(player, spell, target));
    expect(found, spell).toEqual([null, null, 7.5, 6.6]);
  }
});

test("range follows the diagonal rule, and a straight line where there is no grid", async ({ table }) => {
  const { gm, player } = await table.seat([caster, orc("Orc", {}, at(8, 7))]);
  const found: Record<string, number | null> = {};
  for (const [name, rule] of Object.entries(DIAGONALS)) {
    await setDiagonals(gm, rule);
    found[name] = await warning(player, "Range 6", "Orc");
  }
  expect(found).toEqual({
    equidistant: null,
    exact: 7.9,
    approximate: 8.3,
    rectilinear: 10.5,
    alternating: 7.5,
  });
  await setGrid(gm, { type: GRIDS.none });
  expect(await warning(player, "Range 6", "Orc")).toBe(7.5);
});

test("on hexes, range counts hexes", async ({ table }) => {
  // Four rows down and four hexes across: six steps, where the straight line is 5.3.
  const { gm, player } = await table.seat([caster, orc("Orc", {}, at(8, 7.46))]);
  await setGrid(gm, { type: GRIDS.oddRows });
  expect(await warning(player, "Range 6", "Orc")).toBe(9);
});

test("a scene's units are converted, and an unknown one is named", async ({ table }) => {
  const { gm, player } = await table.seat([caster, orc("Orc", {}, at(6, 4))]);
  const found = [];
  for (const [distance, units] of [
    [5, "ft"],
    [5, "'"],
    [1, "km"],
    [1, "mi"],
    [2, "leagues"],
  ]) {
    await setGrid(gm, { distance, units });
    found.push(await warning(player, "Range 1.5", "Orc"));
  }
  expect(found).toEqual([3, 3, 2000, 3218.7, 4]);
  await player.cast("Wizard", "Range 6", "Orc");
  expect(player.notifications("warning")).toEqual([expect.stringContaining("measured in “leagues”")]);
});

test("a token that is still moving is measured where it will stop", async ({ table }) => {
  const { gm, player } = await table.seat([caster, orc("Orc", {}, at(5, 4))]);
  await gm.drag("Orc", [10, 4]);
  expect(await warning(player, "Touch", "Orc")).toBe(9);
});
