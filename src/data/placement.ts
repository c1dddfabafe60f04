import type { Position } from "../foundry/tokens.ts";
import type { AreaShape, Point } from "../rules/areas.ts";

/** Where an area lies. It is plain JSON, so it can be stored. */
export interface Placement {
  /** The ids of its scene and, in v14, of its level. With no level it is on all. */
  scene: string;
  floor: string | null;
  /** In pixels, with its elevation in the scene's units. */
  origin: Position;
  /** The places that it is measured from, in pixels from the origin: each square of the token that a circle surrounds. */
  spread: Point[];
  shape: AreaShape;
  /** A radius or a length, in metres. */
  size: number;
  /** Degrees clockwise from east, and upwards. */
  direction: number;
  pitch: number;
}
