import {
  boundsOf,
  pixelsPerMetre,
  rulerMetres,
  spaceAt,
  spacesAround,
  wallsOn,
} from "../../foundry/scenes.ts";
import { floorOf, footprintOf, type Position, positionOf, spacesOf } from "../../foundry/tokens.ts";
import { distance, type Point, SLACK, stepFrom } from "../../rules/areas.ts";
import { spacesFrom } from "../../rules/map/search.ts";
import { encloses, middleOf } from "../../rules/map/spaces.ts";
import { isBarred, type Wall, wallsNear } from "../../rules/map/walls.ts";
import type { Token } from "./targets.ts";

/** How many squares' walk away a free place is still looked for. */
const SEARCH_SQUARES = 15;

/** The corners at which a token would cover a space, with that space as its first to begin with. */
function cornersOver(token: Token, { grid }: Scene.Implementation, space: Point): Point[] {
  const columns = Math.ceil(token._source.width);
  const rows = Math.ceil(token._source.height);
  return Array.from({ length: columns * rows }, (_, index) => {
    const corner = {
      x: space.x - ((index % columns) + 0.5) * grid.sizeX,
      y: space.y - (Math.floor(index / columns) + 0.5) * grid.sizeY,
    };
    const { x, y } = grid.isHexagonal ? token.getSnappedPosition(footprintOf(token, corner)) : corner;
    return { x: Math.round(x), y: Math.round(y) };
  });
}

/** The spaces of the others that are on a token's floor, and less than a square above or below it. */
function spacesTaken(token: Token, scene: Scene.Implementation, others: Token[]): Point[] {
  const { elevation } = positionOf(token);
  return others
    .filter((other) => other !== token && floorOf(other) === floorOf(token))
    .filter((other) => Math.abs(positionOf(other).elevation - elevation) < scene.grid.distance)
    .flatMap((other) => spacesOf(other).map((space) => spaceAt(scene, space)));
}

/** The test of whether a space is on the scene, and clear of the others. */
function freeOf(token: Token, scene: Scene.Implementation, others: Token[]): (space: Point) => boolean {
  const bounds = boundsOf(scene);
  const taken = spacesTaken(token, scene, others);
  return (space) =>
    encloses(bounds, space) && taken.every((other) => distance(other, space) > scene.grid.size - 2);
}

/** A point's own space or, if a wall runs between the two, those around it on the point's side. */
function spacesBeside(scene: Scene.Implementation, walls: Wall[], point: Point): Point[] {
  const own = spaceAt(scene, point);
  if (!isBarred(walls, point, own)) return [own];
  return spacesAround(scene, own).filter((space) => !isBarred(walls, point, space));
}

/** The top-left corner of the free place that is the shortest walk from any of some points. `arriving` tokens take room too. */
export function freePlaceFrom(token: Token, points: Point[], arriving: Token[] = []): Point | null {
  const scene = token.parent;
  if (!scene) return null;
  const { size } = scene.grid;
  const bounds = boundsOf(scene);
  const reach = SEARCH_SQUARES * size;
  const bulk = (token._source.width + token._source.height + points.length) * size;
  const walls = wallsNear(wallsOn(scene, floorOf(token)), middleOf(points), reach + bulk);
  const isFree = freeOf(token, scene, [...scene.tokens, ...arriving]);
  const fits = (corner: Point, reached: Point): boolean =>
    spacesOf(token, corner).every(
      (space) => isFree(spaceAt(scene, space)) && !isBarred(walls, reached, space),
    );

  const starts = points.flatMap((point) => spacesBeside(scene, walls, point));
  const neighbours = (space: Point): Point[] => spacesAround(scene, space);
  for (const space of spacesFrom(starts, reach, { neighbours, walls, bounds })) {
    const corner = isFree(space) && cornersOver(token, scene, space).find((each) => fits(each, space));
    if (corner) return corner;
  }
  return null;
}

/** The top-left corner of the nearest place where a token fits, on the point's side of any wall. Its own place counts as free. */
export function freePlaceNear(token: Token, point: Point): Point | null {
  return freePlaceFrom(token, [point]);
}

/** Where a token stops that is driven in a straight line for some metres: at the end, or before a wall, a token or the scene's edge. */
export function drivenTo(token: Token, start: Point, degrees: number, metres: number): Point {
  const scene = token.parent;
  if (!scene) return start;
  const { size } = scene.grid;
  const isFree = freeOf(token, scene, scene.tokens.contents);
  const spot = (corner: Point): Position => ({ ...(spacesOf(token, corner)[0] ?? corner), elevation: 0 });
  let here = start;
  // A diagonal step may count as one square, so the line can be half as long again as its metres.
  for (let pixels = size / 4; pixels <= 1.5 * metres * pixelsPerMetre(scene) + size; pixels += size / 4) {
    const { x, y } = token.getSnappedPosition(footprintOf(token, stepFrom(start, degrees, pixels)));
    const next = { x: Math.round(x), y: Math.round(y) };
    if (rulerMetres(scene, spot(start), spot(next)) > metres + SLACK) break;
    if (!canWalk(token, here, next) || !spacesOf(token, next).every((space) => isFree(spaceAt(scene, space))))
      break;
    here = next;
  }
  return here;
}

/** No wall or closed door lies between two top-left corners. As in Foundry, it is the token's middle that must pass. */
export function canWalk(token: Token, from: Point, to: Point): boolean {
  const walls = token.parent ? wallsOn(token.parent, floorOf(token)) : [];
  return !isBarred(walls, middleOf(spacesOf(token, from)), middleOf(spacesOf(token, to)));
}
