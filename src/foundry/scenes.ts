import { type Area, CONE_DEGREES, type Point } from "../rules/areas.ts";
import { isV14 } from "./version.ts";

const METRES_IN_A_FOOT = 0.3048;

export function pixelsPerMetre({ grid }: Scene.Implementation): number {
  const inFeet = /^(ft|feet|pies?|st[oô]p)/i.test(grid.units);
  return grid.size / (grid.distance * (inFeet ? METRES_IN_A_FOOT : 1));
}

export function centreOf(token: TokenDocument.Implementation): Point {
  const size = token.parent?.grid.size ?? 0;
  return { x: token.x + (token.width * size) / 2, y: token.y + (token.height * size) / 2 };
}

/** The id of a token's level. Only v14 has levels. */
export function floorOf(token: TokenDocument.Implementation): string | null {
  return isV14() && "level" in token && typeof token.level === "string" ? token.level : null;
}

/** The fields that put a new token on the same floor as another. */
export function sameFloor(token: TokenDocument.Implementation): Record<string, unknown> {
  const level = floorOf(token);
  return { elevation: token.elevation, ...(level && { level }) };
}

/** Whether this user can see a token. Walls and light count only on the scene that is drawn. */
export function isInSight(token: TokenDocument.Implementation): boolean {
  if (game.user.isGM) return true;
  const isDrawn = hasCanvas() && canvas?.scene === token.parent;
  return !token.hidden && (!isDrawn || token.isOwner || Boolean(token.object?.isVisible));
}

function regionData(
  { shape, x, y, size, width, degrees }: Area,
  floor: string | null,
): Record<string, unknown> {
  const measures = {
    circle: { radius: size },
    cone: { radius: size, angle: CONE_DEGREES, rotation: degrees },
    line: { length: size, width, rotation: degrees },
  }[shape];
  return {
    shapes: [{ type: shape, x, y, ...measures }],
    visibility: CONST.REGION_VISIBILITY.ALWAYS,
    color: String(game.user.color),
    // Only an owner can delete a region again.
    ownership: { [game.user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
    levels: floor ? [floor] : [],
  };
}

function templateData(area: Area, { grid }: Scene.Implementation): Record<string, unknown> {
  const units = grid.distance / grid.size;
  return {
    t: area.shape === "line" ? "ray" : area.shape,
    x: Math.round(area.x),
    y: Math.round(area.y),
    distance: area.size * units,
    width: area.width * units,
    direction: area.degrees,
    angle: CONE_DEGREES,
  };
}

/** Draws an area given in pixels, if this user may: a template in v13, a region in v14. */
export async function drawArea(
  scene: Scene.Implementation,
  area: Area,
  name: string,
  floor: string | null = null,
): Promise<void> {
  if (!game.user.can((isV14() ? "REGION_CREATE" : "TEMPLATE_CREATE") as "TEMPLATE_CREATE")) return;
  const flags = { magia: { area: game.user.id } };
  if (isV14()) await scene.createEmbeddedDocuments("Region", [{ name, ...regionData(area, floor), flags }]);
  else await scene.createEmbeddedDocuments("MeasuredTemplate", [{ ...templateData(area, scene), flags }]);
}

/** Removes the areas that this user drew. */
export async function clearAreas(scene: Scene.Implementation): Promise<void> {
  const drawn = isV14() ? scene.regions.contents : scene.templates.contents;
  const ids = drawn.filter(({ flags }) => flags.magia?.area === game.user.id).flatMap(({ id }) => id ?? []);
  if (ids.length > 0) await scene.deleteEmbeddedDocuments(isV14() ? "Region" : "MeasuredTemplate", ids);
}

export function hasCanvas(): boolean {
  return Boolean(canvas?.ready);
}

/** The next point clicked on the map; null on Escape or when `signal` aborts. */
export function pickPoint(signal: AbortSignal): Promise<Point | null> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const finish = (point: Point | null, event?: Event): void => {
      event?.stopPropagation();
      listening.abort();
      resolve(point);
    };
    const onPointer = (event: PointerEvent): void => {
      if (event.button !== 0 || !(event.target instanceof Element) || !event.target.closest("#board")) return;
      const point = canvas?.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
      finish(point ? { x: point.x, y: point.y } : null, event);
    };
    window.addEventListener("pointerdown", onPointer, options);
    window.addEventListener("keydown", (event) => event.key === "Escape" && finish(null, event), options);
    signal.addEventListener("abort", () => finish(null), { signal: listening.signal });
  });
}
