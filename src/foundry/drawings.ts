import { type Area, CONE_DEGREES } from "../rules/areas.ts";
import { pixelsPerUnit } from "./scenes.ts";
import { isV14 } from "./version.ts";

/* An area is drawn as a template in v13, and as a region in v14. */

function regionData(
  { shape, x, y, size, width, degrees }: Area,
  floor: string | null,
): Record<string, unknown> {
  const measures = {
    circle: { radius: size },
    cone: { radius: size, angle: CONE_DEGREES, rotation: degrees },
    line: { length: size, width, rotation: degrees },
  }[shape];
  return {
    shapes: [{ type: shape, x, y, ...measures }],
    visibility: CONST.REGION_VISIBILITY.ALWAYS,
    color: String(game.user.color),
    // Only an owner can delete a region again.
    ownership: { [game.user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
    levels: floor ? [floor] : [],
  };
}

function templateData(area: Area, scene: Scene.Implementation): Record<string, unknown> {
  return {
    t: area.shape === "line" ? "ray" : area.shape,
    x: Math.round(area.x),
    y: Math.round(area.y),
    distance: area.size / pixelsPerUnit(scene),
    width: area.width / pixelsPerUnit(scene),
    direction: area.degrees,
    angle: CONE_DEGREES,
  };
}

export type DrawingFlags = FlagConfig["Region"];
type Drawn = RegionDocument.Implementation | MeasuredTemplateDocument.Implementation;

/** Draws an area given in pixels, and gives the drawing's id. Null if this user may not draw. */
export async function createDrawing(
  scene: Scene.Implementation,
  area: Area,
  { name, floor, flags }: { name: string; floor: string | null; flags: DrawingFlags },
): Promise<string | null> {
  if (!game.user.can((isV14() ? "REGION_CREATE" : "TEMPLATE_CREATE") as "TEMPLATE_CREATE")) return null;
  const [drawing] = isV14()
    ? await scene.createEmbeddedDocuments("Region", [{ name, ...regionData(area, floor), flags }])
    : await scene.createEmbeddedDocuments("MeasuredTemplate", [{ ...templateData(area, scene), flags }]);
  return drawing?.id ?? null;
}

export function drawingsOn(scene: Scene.Implementation): Drawn[] {
  return isV14() ? scene.regions.contents : scene.templates.contents;
}

export async function deleteDrawings(
  scene: Scene.Implementation,
  test: (drawing: Drawn) => boolean,
): Promise<void> {
  const ids = drawingsOn(scene)
    .filter(test)
    .flatMap(({ id }) => id ?? []);
  if (ids.length > 0) await scene.deleteEmbeddedDocuments(isV14() ? "Region" : "MeasuredTemplate", ids);
}
