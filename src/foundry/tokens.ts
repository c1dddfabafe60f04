import type { Point } from "../rules/areas.ts";
import { squaresIn } from "../rules/map/spaces.ts";
import { hasCanvas } from "./canvas.ts";
import { isV14 } from "./version.ts";

type Token = TokenDocument.Implementation;

/** A token's top-left corner in pixels, and its elevation in the scene's units. */
export interface Position extends Point {
  elevation: number;
}

/** While a token moves, its prepared position is that of the animation. The stored one is where it is. */
export function positionOf({ _source: { x, y, elevation } }: Token): Position {
  return { x, y, elevation };
}

/** A token's stored size and shape at some corner, as Foundry's own methods take them. */
export function footprintOf(token: Token, { x, y }: Point): TokenDocument.Dimensions2D {
  const { width, height, shape } = token._source;
  return { x, y, width, height, shape: shape as CONST.TOKEN_SHAPES };
}

/** The centres of the squares or hexes that a token covers. With no grid, it covers squares of the grid's size. */
export function spacesOf(token: Token, corner: Point = positionOf(token)): Point[] {
  const grid = token.parent?.grid;
  if (!grid) return [corner];
  const hexes = grid.isHexagonal ? token.getOccupiedGridSpaceOffsets(footprintOf(token, corner)) : [];
  if (hexes.length > 0) return hexes.map(({ i, j }) => grid.getCenterPoint({ i, j }));
  const { width, height } = token._source;
  return squaresIn(
    { x: corner.x, y: corner.y, width: width * grid.size, height: height * grid.size },
    grid.size,
  );
}

/** The id of a token's level. Only v14 has levels. */
export function floorOf({ _source: source }: Token): string | null {
  return isV14() && "level" in source && typeof source.level === "string" ? source.level : null;
}

/** The fields that put a new token on the same floor as another. */
export function sameFloor(token: Token): Record<string, unknown> {
  const level = floorOf(token);
  return { elevation: positionOf(token).elevation, ...(level && { level }) };
}

/** Whether this user can see a token. Walls and light count only on the scene that is drawn. */
export function isInSight(token: Token): boolean {
  if (game.user.isGM) return true;
  const isDrawn = hasCanvas() && canvas?.scene === token.parent;
  return !token.hidden && (!isDrawn || token.isOwner || Boolean(token.object?.isVisible));
}
