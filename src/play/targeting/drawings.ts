import type { Placement } from "../../data/placement.ts";
import { createDrawing, deleteDrawings, type DrawingFlags } from "../../foundry/drawings.ts";
import { t } from "../../foundry/i18n.ts";
import { withLock } from "../world/locks.ts";
import type { PlacedArea } from "./areas.ts";
import { areaOf } from "./placement.ts";

/** How long an area stays on the map after its cast. */
const AFTERGLOW_MS = 4000;

/** Draws an area for everyone, and gives the drawing's id. Null if this user may not draw, or the scene is gone. */
export async function drawArea(
  placement: Placement,
  flags: DrawingFlags,
  name = t(`MAGIA.AreaShape.${placement.shape}`),
): Promise<string | null> {
  const scene = game.scenes.get(placement.scene);
  if (!scene) return null;
  const area = areaOf(placement, scene);
  // A circle around a large token is drawn as far out as it reaches from the token's sides.
  const bulk = Math.max(...placement.spread.map(({ x, y }) => Math.max(Math.abs(x), Math.abs(y))));
  return createDrawing(scene, { ...area, size: area.size + bulk }, { name, floor: placement.floor, flags });
}

/** The flags of a drawing that `clearAreas` removes. */
export function passingFlags(): DrawingFlags {
  return { magia: { area: game.user.id } };
}

/** Removes the areas that this user drew to aim or to show a cast. */
export function clearAreas(scene: Scene.Implementation): Promise<void> {
  return deleteDrawings(scene, ({ flags }) => flags.magia?.area === game.user.id);
}

/** A cast never depends on its drawing. */
function redraw(work: () => Promise<void>): void {
  withLock("areas", work).catch((error: unknown) => console.warn("Magia could not draw an area.", error));
}

/** Shows where this user is aiming, in the place of what they drew before. */
export function previewArea(scene: Scene.Implementation, placement: Placement | null, name: string): void {
  redraw(async () => {
    await clearAreas(scene);
    if (placement) await drawArea(placement, passingFlags(), name);
  });
}

/** Shows for a moment where a spell fell. */
export function flashArea({ scene, placement }: PlacedArea, name: string): void {
  redraw(async () => {
    const drawn = await drawArea(placement, passingFlags(), name);
    setTimeout(() => redraw(() => deleteDrawings(scene, ({ id }) => id === drawn)), AFTERGLOW_MS);
  });
}
