// What `scene.grid` is once a scene is prepared.
import { game } from "./state.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Offset {
  i: number;
  j: number;
}

export interface GridData {
  type: number;
  size: number;
  distance: number;
  units: string;
}

type Waypoint = Point & { elevation?: number };
type Coordinates = Point | Offset;

/** The length of a path of `a` steps, `b` of which also go along a second axis and `c` along a third, by `GRID_DIAGONALS`. */
const DIAGONAL_RULES: ((a: number, b: number, c: number) => number)[] = [
  (a) => a,
  (a, b, c) => a + (Math.SQRT2 - 1) * b + (Math.sqrt(3) - Math.SQRT2) * c,
  (a, b, c) => a + b / 2 + c / 4,
  (a, b, c) => a + b + c,
  (a, b, c) => a + Math.floor(b / 2 + c / 4),
  (a, b, c) => a + Math.floor((b + 1) / 2 + c / 4),
  (a, b, c) => a + b + c,
];

function byDiagonalRule(...steps: number[]): number {
  const [a = 0, b = 0, c = 0] = steps.map(Math.abs).sort((one, other) => other - one);
  return DIAGONAL_RULES[Number(game.settings.get("core", "gridDiagonals"))]?.(a, b, c) ?? NaN;
}

export class GridlessGrid implements GridData {
  declare type: number;
  declare size: number;
  declare distance: number;
  declare units: string;

  constructor(data: GridData) {
    Object.assign(this, data);
  }

  get isHexagonal(): boolean {
    return this instanceof HexagonalGrid;
  }
  get sizeX(): number {
    return this.size;
  }
  get sizeY(): number {
    return this.size;
  }

  getCenterPoint(at: Coordinates): Point {
    return "x" in at ? { x: at.x, y: at.y } : { x: at.j, y: at.i };
  }

  /** In spaces, given the way along each axis in spaces. */
  protected _length(x: number, y: number, z: number): number {
    return Math.hypot(x, y, z);
  }

  measurePath(waypoints: Waypoint[]): { distance: number } {
    const legs = waypoints.slice(1).map((to, index) => {
      const from = waypoints[index] ?? to;
      const up = ((to.elevation ?? 0) - (from.elevation ?? 0)) / this.distance;
      return this._length((to.x - from.x) / this.size, (to.y - from.y) / this.size, up);
    });
    return { distance: legs.reduce((total, leg) => total + leg, 0) * this.distance };
  }
}

export class SquareGrid extends GridlessGrid {
  override getCenterPoint(at: Coordinates): Point {
    const { i, j } = "x" in at ? { i: Math.floor(at.y / this.size), j: Math.floor(at.x / this.size) } : at;
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  protected override _length(x: number, y: number, z: number): number {
    return byDiagonalRule(x, y, z);
  }
}

/** From row to row, and from corner to corner, where a hex is 1 from side to side. */
const ROW = Math.sqrt(3) / 2;
const TALL = 2 / Math.sqrt(3);

/** Worked out for rows of hexes. A grid of columns is the same with its axes swapped. */
export class HexagonalGrid extends GridlessGrid {
  get columns(): boolean {
    return this.type >= 4;
  }
  override get sizeX(): number {
    return this.size * (this.columns ? TALL : 1);
  }
  override get sizeY(): number {
    return this.size * (this.columns ? 1 : TALL);
  }

  #turned({ x, y }: Point): Point {
    return this.columns ? { x: y, y: x } : { x, y };
  }

  /** The offsets around one, and itself, nearest to a point first. */
  #nearest(point: Point, { i, j }: Offset): Offset[] {
    const away = (offset: Offset): number => {
      const { x, y } = this.getCenterPoint(offset);
      return Math.hypot(x - point.x, y - point.y);
    };
    const block = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => ({ i: i + down, j: j + right })));
    return block.sort((a, b) => away(a) - away(b));
  }

  getOffset(at: Coordinates): Offset {
    if (!("x" in at)) return at;
    const { x, y } = this.#turned(at);
    const { x: j, y: i } = this.#turned({ x: Math.floor(x / this.size), y: Math.floor(y / this.size / ROW) });
    return this.#nearest(at, { i, j })[0] ?? { i, j };
  }

  override getCenterPoint(at: Coordinates): Point {
    const { i, j } = this.getOffset(at);
    const { x: place, y: row } = this.#turned({ x: j, y: i });
    const isShifted = Math.abs(row % 2) !== this.type % 2;
    return this.#turned({
      x: (place + (isShifted ? 1 : 0.5)) * this.size,
      y: (row * ROW + TALL / 2) * this.size,
    });
  }

  getAdjacentOffsets(at: Coordinates): Offset[] {
    return this.#nearest(this.getCenterPoint(at), this.getOffset(at)).slice(1, 7);
  }

  protected override _length(across: number, down: number, z: number): number {
    const { x, y } = this.#turned({ x: Math.abs(across), y: Math.abs(down) });
    const rows = y / ROW;
    return byDiagonalRule(Number(Math.max(rows, x + rows / 2).toFixed(8)), z);
  }

  /** A round token, `span` hexes across, once snapped: its corner, and its hexes, which are 1, 3, 7 or 12 for a span of 1 to 4. */
  _snap(corner: Point, span: number): { corner: Point; hexes: Offset[] } {
    const widest = Math.floor((span - 1) / 2);
    const from = (point: Point, x: number, y: number): Point => {
      const step = this.#turned({ x: x * this.size, y: y * this.size });
      return { x: point.x + step.x, y: point.y + step.y };
    };
    const first = this.getCenterPoint(from(corner, 0.5, TALL / 2 + widest * ROW));
    const hexes = Array.from({ length: span }, (_, index) => index - widest).flatMap((row) =>
      Array.from({ length: span - Math.abs(row) }, (_, place) =>
        this.getOffset(from(first, place + Math.abs(row) / 2, row * ROW)),
      ),
    );
    return { corner: from(first, -0.5, -TALL / 2 - widest * ROW), hexes };
  }
}

export function gridFor(data: GridData): GridlessGrid {
  return new ([GridlessGrid, SquareGrid][data.type] ?? HexagonalGrid)(data);
}
