import type { SpellData } from "../../data/spell.ts";
import { centreOf, floorOf, pixelsPerMetre } from "../../foundry/scenes.ts";
import { type Area, bearing, contains, distance, type Point } from "../../rules/areas.ts";
import { type Token, visibleTokens } from "./targets.ts";

export interface PlacedArea {
  scene: Scene.Implementation;
  floor: string | null;
  area: Area;
  tokens: Token[];
}

/**
 * Lays a spell's area on a scene, in pixels. `aim` is the target or the clicked point: an area from the caster
 * points at it, and any other starts there and points away from the caster. Null while it needs an aim.
 */
export function placeArea(
  spell: SpellData,
  scene: Scene.Implementation,
  caster: Token | null,
  aim: Point | null,
): PlacedArea | null {
  const { shape, size, origin } = spell.area;
  const from = caster?.parent === scene ? centreOf(caster) : null;
  const start = origin === "caster" ? from : aim;
  if (!shape || !start || (shape !== "circle" && !aim)) return null;
  const degrees = from && aim ? bearing(from, aim) : 0;
  const area = { ...start, shape, size: size * pixelsPerMetre(scene), width: scene.grid.size, degrees };
  const sparesCaster = origin === "caster" && (spell.isHarmful || shape !== "circle");
  const floor = from && caster && floorOf(caster);
  const tokens = visibleTokens(scene, spell.rules.id)
    .filter((token) => !floor || floorOf(token) === floor)
    .filter((token) => contains(area, centreOf(token)) && !(sparesCaster && token === caster));
  return { scene, floor, area, tokens };
}

/** Counted in squares as on the map, where a diagonal step is one square. */
export function metresTo(from: Token, to: Point): number {
  const scene = from.parent;
  if (!scene) return 0;
  const centre = centreOf(from);
  const squares = Math.max(Math.abs(to.x - centre.x), Math.abs(to.y - centre.y));
  const pixels = scene.grid.type === CONST.GRID_TYPES.SQUARE ? squares : distance(centre, to);
  return Math.round((pixels / pixelsPerMetre(scene)) * 10) / 10;
}
