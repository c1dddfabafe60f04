export interface Point {
  x: number;
  y: number;
}

export const AREA_SHAPES = ["circle", "cone", "line"] as const;
export const AREA_ORIGINS = ["caster", "target", "point"] as const;
export type AreaShape = (typeof AREA_SHAPES)[number];
export type AreaOrigin = (typeof AREA_ORIGINS)[number];

/** A cone is as wide as it is long. */
export const CONE_DEGREES = 53.13;

/** All lengths in one unit. `size` is a radius or a length; `degrees` turns clockwise from east. */
export interface Area extends Point {
  shape: AreaShape;
  size: number;
  width: number;
  degrees: number;
}

/** A centre on the very edge is inside, whatever rounding did to it. */
const SLACK = 1e-6;

export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

export function bearing(from: Point, to: Point): number {
  return ((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI + 360) % 360;
}

export function contains(area: Area, point: Point): boolean {
  const reach = distance(area, point);
  const turn = ((bearing(area, point) - area.degrees) * Math.PI) / 180;
  const along = reach * Math.cos(turn);
  const aside = Math.abs(reach * Math.sin(turn));
  switch (area.shape) {
    case "circle":
      return reach <= area.size + SLACK;
    case "cone":
      return reach <= area.size + SLACK && aside <= along / 2 + SLACK;
    case "line":
      return along >= -SLACK && along <= area.size + SLACK && aside <= area.width / 2 + SLACK;
  }
}

/** A rectangle of grid squares. */
export interface Block extends Point {
  width: number;
  height: number;
}

function overlap(a: Block, b: Block): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function within(inner: Block, outer: Block): boolean {
  const fitsAcross = inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width;
  return fitsAcross && inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

const SEARCH_SQUARES = 15;

/** The free place nearest to `near` for something of this size; `near` itself if all around is taken. */
export function nearestFree(
  near: Point,
  size: Omit<Block, keyof Point>,
  taken: Block[],
  bounds: Block,
): Block {
  let best: Block | null = null;
  for (let y = near.y - SEARCH_SQUARES; y <= near.y + SEARCH_SQUARES; y++) {
    for (let x = near.x - SEARCH_SQUARES; x <= near.x + SEARCH_SQUARES; x++) {
      const place = { x, y, ...size };
      if (best && distance(near, place) >= distance(near, best)) continue;
      if (within(place, bounds) && !taken.some((other) => overlap(place, other))) best = place;
    }
  }
  return best ?? { x: near.x, y: near.y, ...size };
}
