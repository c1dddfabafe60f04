// Building a map. Places are in squares from the scene's corner.
import type { Tab } from "./tab.ts";

export const GRIDS = { none: 0, squares: 1, oddRows: 2, evenRows: 3, oddColumns: 4, evenColumns: 5 };
export const DIAGONALS = { equidistant: 0, exact: 1, approximate: 2, rectilinear: 3, alternating: 4 };

export const setGrid = (gm: Tab, grid: object) => gm.settle(gm.game.scenes.active.update({ grid }));

export const setDiagonals = (gm: Tab, rule: number) =>
  gm.settle(gm.game.settings.set("core", "gridDiagonals", rule));

export function pixelsAt(tab: Tab, x: number, y: number) {
  const { sceneX, sceneY, size } = tab.game.scenes.active.dimensions;
  return { x: sceneX + x * size, y: sceneY + y * size };
}

export function squareOf(tab: Tab, { x, y }: { x: number; y: number }) {
  const { sceneX, sceneY, size } = tab.game.scenes.active.dimensions;
  return [(x - sceneX) / size, (y - sceneY) / size];
}

/** A wall between two corners of the grid. */
export async function addWall(
  gm: Tab,
  [x1, y1, x2, y2]: [number, number, number, number],
  more: object = {},
) {
  const c = [pixelsAt(gm, x1, y1), pixelsAt(gm, x2, y2)].flatMap(({ x, y }) => [x, y]);
  const [wall] = await gm.settle(gm.game.scenes.active.createEmbeddedDocuments("Wall", [{ c, ...more }]));
  return wall;
}

/** Makes a tab look at an empty scene, while the active one stays as it is. */
export async function lookAway(gm: Tab) {
  const scene = await gm.settle(gm.globals.Scene.create({ name: "Elsewhere", active: false }));
  await gm.settle(scene.view());
}
