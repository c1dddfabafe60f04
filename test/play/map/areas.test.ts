import { drawingsOn } from "../../support/areas.ts";
import { at, d20Spell, orc, wizard } from "../../support/figures.ts";
import { addWall, GRIDS, lookAway, pixelsAt, setGrid } from "../support/map.ts";
import { cancelRoll, submit, targetNames, use, useItem } from "../support/rolls.ts";
import { expectHealth } from "../support/state.ts";
import type { Tab } from "../support/tab.ts";
import { expect, generation, test } from "../support/table.ts";
import { rollMode } from "../support/world.ts";

const area = (name: string, shape: string, origin: string, size: number) =>
  d20Spell(name, { delivery: "area", damage: "5", area: { shape, origin, size } });

const SPELLS = [
  area("Burst", "circle", "caster", 3),
  area("Ball", "circle", "target", 3),
  area("Spark", "circle", "target", 0.5),
  area("Breath", "cone", "caster", 3),
  area("Ray", "line", "caster", 30),
];
const caster = wizard(SPELLS, at(4, 4));
const flier = (name: string, x: number, y: number, elevation: number) =>
  orc(name, {}, { tokens: [{ x, y, elevation }] });
const dragon = orc("Dragon", {}, { items: SPELLS, tokens: [{ x: 5, y: 3, width: 4, height: 4 }] });

async function caught(tab: Tab, who: string, spell: string, ...aim: string[]) {
  await use(tab, who, spell, ...aim);
  const names = targetNames(tab);
  await cancelRoll(tab);
  return names;
}

test("3 m are two squares of 5 ft", async ({ table }) => {
  const { gm, player } = await table.seat([caster, orc("Two", {}, at(6, 4)), orc("Three", {}, at(7, 4))]);
  await setGrid(gm, { distance: 5, units: "ft" });
  expect(await caught(player, "Wizard", "Burst")).toEqual(["Two"]);
});

test("height counts, and a line can be aimed upwards", async ({ table }) => {
  const { player } = await table.seat([
    caster,
    flier("Bird", 5, 4, 60),
    flier("Bat", 5, 4, 1.5),
    flier("Hawk", 10, 4, 18),
    orc("Orc", {}, at(10, 4)),
  ]);
  expect(await caught(player, "Wizard", "Burst")).toEqual(["Bat"]);
  expect(await caught(player, "Wizard", "Ball", "Bird")).toEqual(["Bird"]);
  expect(await caught(player, "Wizard", "Ray", "Hawk")).toEqual(["Bat", "Hawk"]);
  expect(await caught(player, "Wizard", "Ray", "Orc")).toEqual(["Orc"]);
});

test("a large token is reached at any square, and its own areas start from its nearest", async ({
  table,
}) => {
  const { gm, player } = await table.seat([
    caster,
    dragon,
    orc("Near", {}, at(10, 6)),
    orc("Far", {}, at(11, 6)),
  ]);
  expect(await caught(player, "Wizard", "Burst")).toEqual(["Dragon"]);
  expect(await caught(player, "Wizard", "Spark", "Dragon")).toEqual(["Dragon"]);
  expect(await caught(gm, "Dragon", "Burst")).toEqual(["Wizard", "Near"]);
  expect(await caught(gm, "Dragon", "Breath", "Far")).toEqual(["Near"]);
});

test("walls, windows and closed doors stop an area, and curtains and open doors do not", async ({
  table,
}) => {
  const { gm } = await table.seat([caster, orc("Orc", {}, at(6, 4))]);
  const kinds = {
    wall: {},
    window: { sight: 0 },
    closed: { door: 1 },
    locked: { door: 1, ds: 2 },
    secret: { door: 2 },
    open: { door: 1, ds: 1 },
    curtain: { move: 0 },
  };
  const passed = [];
  for (const [kind, data] of Object.entries(kinds)) {
    const wall = await addWall(gm, [5, 0, 5, 9], data);
    if ((await caught(gm, "Wizard", "Burst")).length > 0) passed.push(kind);
    await gm.settle(wall.delete());
  }
  expect(passed).toEqual(["open", "curtain"]);
});

test.runIf(generation === 14)("a wall on another level stops nothing", async ({ table }) => {
  const { gm } = await table.seat([caster, orc("Orc", {}, at(6, 4))]);
  const wall = await addWall(gm, [5, 0, 5, 9], { levels: ["upstairsLevel000"] });
  expect(await caught(gm, "Wizard", "Burst")).toEqual(["Orc"]);
  await gm.settle(wall.update({ levels: [gm.token("Orc").level] }));
  expect(await caught(gm, "Wizard", "Burst")).toEqual([]);
});

test("a wall holds on a scene that is not drawn", async ({ table }) => {
  const { gm } = await table.seat([dragon, orc("Sheltered", {}, at(4, 4)), orc("Exposed", {}, at(9, 4))]);
  await addWall(gm, [5, 0, 5, 9]);
  await lookAway(gm);
  gm.dice({ d20: [15] });
  await useItem(gm, "Dragon", "Burst", { shift: true });
  expectHealth(gm, { Sheltered: 40, Exposed: 35 });
});

test("a player's area leaves out whoever they cannot see", async ({ table }) => {
  const { gm, player } = await table.seat([caster, orc("Orc", {}, at(6, 4))]);
  await addWall(gm, [5, 0, 5, 9], { move: 0 });
  expect(await caught(player, "Wizard", "Burst")).toEqual([]);
});

test("a public area stays drawn for a moment after its cast, quick or not, and a private one never", async ({
  table,
}) => {
  const { gm, player } = await table.seat([caster, orc("Orc", {}, at(6, 4))]);
  const quick = () => useItem(player, "Wizard", "Burst", { shift: true });
  const asked = () => use(player, "Wizard", "Burst").then(() => submit(player, "cast"));
  for (const cast of [quick, asked]) {
    await cast();
    await table.advanceTimers(2000);
    expect(drawingsOn(gm.globals)).toEqual(["circle 3"]);
    await table.advanceTimers(3000);
    expect(drawingsOn(gm.globals)).toEqual([]);
  }
  await rollMode(player, "gm");
  await quick();
  expect(drawingsOn(gm.globals)).toEqual([]);
});

test("a flier's click comes down to those beneath, and a click from the ground stays there", async ({
  table,
}) => {
  const harpy = orc("Harpy", {}, { items: SPELLS, tokens: [{ x: 9, y: 4, elevation: 30 }] });
  const { gm } = await table.seat([caster, harpy, orc("Orc", {}, at(10, 4))]);
  const under = (who: string) => {
    const spell = gm.item(who, "Ball").system;
    const placed = gm.globals.internals.placeArea(
      spell,
      gm.game.scenes.active,
      gm.token(who),
      pixelsAt(gm, 9.5, 4.5),
    );
    return placed.tokens.map(({ name }: any) => name);
  };
  expect([under("Harpy"), under("Wizard")]).toEqual([["Orc"], ["Orc"]]);
});

test("a stored placement follows a token, and answers for any position", async ({ table }) => {
  const { gm } = await table.seat([caster, dragon]);
  const { placeArea, placementAround, isInside } = gm.globals.internals;
  const [mage, beast] = [gm.token("Wizard"), gm.token("Dragon")];
  const reached = (spell: string, squares: [number, number][]) => {
    const { placement } = placeArea(gm.item("Wizard", spell).system, mage.parent, mage, beast);
    const moved = placementAround(beast, JSON.parse(JSON.stringify(placement)));
    return squares.map((square) => isInside(moved, mage, { ...pixelsAt(gm, ...square), elevation: 0 }));
  };
  expect(
    reached("Burst", [
      [10, 6],
      [11, 6],
      [3, 3],
    ]),
  ).toEqual([true, false, true]);
  expect(
    reached("Breath", [
      [10, 4],
      [11, 4],
      [4, 4],
    ]),
  ).toEqual([true, false, false]);
});

for (const [name, type] of Object.entries(GRIDS).filter(([, type]) => type > GRIDS.squares)) {
  test(`on hexes in ${name}, 3 m take in two rings`, async ({ table }) => {
    const { gm } = await table.seat([caster, orc()]);
    await setGrid(gm, { type });
    const { placeArea, isInside } = gm.globals.internals;
    const scene = gm.game.scenes.active;
    const { grid } = scene;
    const { placement } = placeArea(gm.item("Wizard", "Burst").system, scene, gm.token("Wizard"), null);
    const offsets = Array.from({ length: 900 }, (_, index) => ({ i: Math.floor(index / 30), j: index % 30 }));
    const inside = offsets.filter((offset) => {
      const { x, y } = grid.getCenterPoint(offset);
      return isInside(placement, gm.token("Orc"), {
        x: Math.round(x - grid.sizeX / 2),
        y: Math.round(y - grid.sizeY / 2),
        elevation: 0,
      });
    });
    expect(inside).toHaveLength(1 + 6 + 12);
  });
}
