import { distance, type Point, SLACK } from "../areas.ts";

/* A space is a square or a hex, and is given by its centre. */

export interface Rectangle extends Point {
  width: number;
  height: number;
}

export function encloses({ x, y, width, height }: Rectangle, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/** The centres of the squares that a rectangle covers. One smaller than a square has its own centre. */
export function squaresIn({ x, y, width, height }: Rectangle, side: number): Point[] {
  const centres = (start: number, length: number): number[] => {
    const count = Math.ceil(length / side - SLACK);
    return Array.from({ length: count }, (_, index) => start + ((index + 0.5) * length) / count);
  };
  return centres(y, height).flatMap((row) => centres(x, width).map((column) => ({ x: column, y: row })));
}

export function squaresAround({ x, y }: Point, side: number): Point[] {
  const block = squaresIn({ x: x - 1.5 * side, y: y - 1.5 * side, width: 3 * side, height: 3 * side }, side);
  return block.filter((square) => distance(square, { x, y }) > side / 2);
}

export function middleOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((total, point) => total + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** The first of the nearest. There must be at least one. */
export function nearestTo<T extends Point>(point: Point, others: readonly T[]): T {
  return others.reduce((best, each) => (distance(each, point) < distance(best, point) - SLACK ? each : best));
}

/** Of two sets of spaces, the one of the first that is nearest to the second, and its nearest there. */
export function nearestPair(ours: readonly Point[], theirs: readonly Point[]): [Point, Point] {
  return ours
    .map((own): [Point, Point] => [own, nearestTo(own, theirs)])
    .reduce((best, pair) => (distance(...pair) < distance(...best) - SLACK ? pair : best));
}
