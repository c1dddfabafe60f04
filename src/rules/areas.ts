export interface Point {
  x: number;
  y: number;
}

/** A point and its height, all in one unit. */
export interface Spot extends Point {
  z: number;
}

export const AREA_SHAPES = ["circle", "cone", "line"] as const;
export const AREA_ORIGINS = ["caster", "target", "point"] as const;
export type AreaShape = (typeof AREA_SHAPES)[number];
export type AreaOrigin = (typeof AREA_ORIGINS)[number];

/** A cone is as wide as it is long. */
export const CONE_DEGREES = 53.13;

/** All lengths in one unit. `size` is a radius or a length; `degrees` turns clockwise from east, and `pitch` upwards. */
export interface Area extends Spot {
  shape: AreaShape;
  size: number;
  width: number;
  degrees: number;
  pitch: number;
}

/** A centre on the very edge is inside, whatever rounding did to it. */
export const SLACK = 1e-6;

const RADIANS = Math.PI / 180;

/** As seen from above. */
export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

export function bearing(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) / RADIANS + 360) % 360;
}

/** The degrees by which one spot looks up at another. */
export function pitchTo(from: Spot, to: Spot): number {
  return Math.atan2(to.z - from.z, distance(from, to)) / RADIANS;
}

export function stepFrom({ x, y }: Point, degrees: number, length: number): Point {
  return { x: x + length * Math.cos(degrees * RADIANS), y: y + length * Math.sin(degrees * RADIANS) };
}

/** With height counted, a circle is a ball, a cone is round and a line is a tube. */
export function contains(area: Area, spot: Spot): boolean {
  const [flat, up] = [distance(area, spot), spot.z - area.z];
  const [turn, pitch] = [(bearing(area, spot) - area.degrees) * RADIANS, area.pitch * RADIANS];
  const ahead = flat * Math.cos(turn);
  const reach = Math.hypot(flat, up);
  const along = ahead * Math.cos(pitch) + up * Math.sin(pitch);
  const aside = Math.hypot(flat * Math.sin(turn), up * Math.cos(pitch) - ahead * Math.sin(pitch));
  switch (area.shape) {
    case "circle":
      return reach <= area.size + SLACK;
    case "cone":
      return reach <= area.size + SLACK && aside <= along / 2 + SLACK;
    case "line":
      return along >= -SLACK && along <= area.size + SLACK && aside <= area.width / 2 + SLACK;
  }
}
