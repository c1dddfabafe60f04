import { pixelsPerUnit, rulerMetres, spaceAt, squareMetres } from "../../foundry/scenes.ts";
import { type Position, positionOf, spacesOf } from "../../foundry/tokens.ts";
import { type Point, SLACK } from "../../rules/areas.ts";
import { nearestPair, nearestTo } from "../../rules/map/spaces.ts";
import type { Token } from "./targets.ts";

/** To the centimetre, so that converting units puts nothing out of range. */
function metresToSpaces(from: Token, spaces: Point[], elevation: number): number {
  const scene = from.parent;
  if (!scene) return Infinity;
  const own = positionOf(from).elevation;
  const readings = spacesOf(from).map((space) =>
    rulerMetres(scene, { ...space, elevation: own }, { ...nearestTo(space, spaces), elevation }),
  );
  return Math.round(Math.min(...readings) * 100) / 100;
}

/** From a token's nearest square to a point, as Foundry's ruler measures. */
export function metresTo(from: Token, to: Position): number {
  return metresToSpaces(from, [to], to.elevation);
}

/** Between their nearest squares, height counted, as Foundry's ruler measures. Infinite between scenes. */
export function metresBetween(a: Token, b: Token): number {
  return a.parent === b.parent ? metresToSpaces(a, spacesOf(b), positionOf(b).elevation) : Infinity;
}

/** They stand side by side or corner to corner, whatever a diagonal step costs. */
export function areNeighbours(a: Token, b: Token): boolean {
  const scene = a.parent;
  if (!scene || scene !== b.parent) return false;
  const [ours, theirs] = nearestPair(spacesOf(a), spacesOf(b));
  const [from, to] = [spaceAt(scene, ours), spaceAt(scene, theirs)];
  const up = (positionOf(b).elevation - positionOf(a).elevation) * pixelsPerUnit(scene);
  // With no grid, tokens that touch are seldom exactly one square apart.
  return [to.x - from.x, to.y - from.y, up].every((gap) => Math.abs(gap) < 1.25 * scene.grid.size);
}

/** Whether a token is within a range in metres. A range of one square takes in every neighbour. */
export function isInRange(from: Token, to: Token, metres: number): boolean {
  const square = from.parent ? squareMetres(from.parent) : Infinity;
  return metresBetween(from, to) <= metres || (metres >= square - SLACK && areNeighbours(from, to));
}
