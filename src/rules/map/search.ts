import { distance, type Point, SLACK } from "../areas.ts";
import { encloses, type Rectangle } from "./spaces.ts";
import { isBarred, type Wall } from "./walls.ts";

/** What a walk from space to space needs to know of a map. */
export interface Ground {
  neighbours: (space: Point) => Point[];
  walls: readonly Wall[];
  bounds: Rectangle;
}

interface Reached extends Point {
  walked: number;
}

const keyOf = ({ x, y }: Point): string => `${Math.round(x)},${Math.round(y)}`;

/** Equal walks go in reading order, so that every client finds the same place. */
function byNearness(a: Reached, b: Reached): number {
  return Math.abs(a.walked - b.walked) > SLACK ? a.walked - b.walked : a.y - b.y || a.x - b.x;
}

/** The spaces that a walk of at most `reach` leads to from any of `starts`, nearest first. */
export function* spacesFrom(starts: readonly Point[], reach: number, ground: Ground): Generator<Point> {
  const frontier = starts.map(({ x, y }): Reached => ({ x, y, walked: 0 }));
  const visited = new Set<string>();
  for (let here; (here = frontier.sort(byNearness).shift());) {
    if (visited.has(keyOf(here))) continue;
    visited.add(keyOf(here));
    yield { x: here.x, y: here.y };
    for (const next of ground.neighbours(here)) {
      const walked = here.walked + distance(here, next);
      if (walked > reach + SLACK || visited.has(keyOf(next)) || !encloses(ground.bounds, next)) continue;
      if (!isBarred(ground.walls, here, next)) frontier.push({ ...next, walked });
    }
  }
}
