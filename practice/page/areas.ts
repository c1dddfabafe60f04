// Measured templates (v13) and regions (v14), as one SVG in the scene's pixels.
import { G, generation } from "../apps/globals.ts";
import type { Scene, Shape, Template } from "../apps/world.ts";

const polar = (radius: number, degrees: number): [number, number] => [
  radius * Math.cos((degrees * Math.PI) / 180),
  radius * Math.sin((degrees * Math.PI) / 180),
];

function outline({
  type,
  radius = 0,
  width = 0,
  height = 0,
  length = 0,
  angle = 90,
  ...shape
}: Shape): string {
  const { radiusX: rx = radius, radiusY: ry = radius } = shape;
  if (type === "polygon") return `M${shape.points?.join(" ")}z`;
  if (type === "rectangle") return `M0 0h${width}v${height}H0z`;
  if (type === "line") return `M0 ${-width / 2}h${length}v${width}H0z`;
  if (type === "cone" && angle < 360) {
    return `M0 0L${polar(radius, -angle / 2)}A${radius} ${radius} 0 ${Number(angle > 180)} 1 ${polar(radius, angle / 2)}z`;
  }
  return `M${-rx} 0a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
}

function shapeOf({ t, x, y, distance, direction, angle, width = 0 }: Template, { grid }: Scene): Shape {
  const pixels = grid.size / grid.distance;
  const reach = distance * pixels;
  if (t === "ray") return { type: "line", x, y, length: reach, width: width * pixels, rotation: direction };
  if (t !== "rect") return { type: t, x, y, radius: reach, angle, rotation: direction };
  const [across, down] = polar(reach, direction);
  return { type: "rectangle", x, y, width: across, height: down };
}

function svg(tag: string, attributes: Record<string, string>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export function drawAreas(scene: Scene): SVGElement {
  const areas =
    generation() >= 14
      ? scene.regions.contents.map(({ id, shapes }) => ({ id, shapes }))
      : scene.templates.contents
          .filter((template) => !template.hidden || G.game.user.isGM)
          .map((template) => ({ id: template.id, shapes: [shapeOf(template, scene)] }));
  const { width, height } = scene.dimensions;
  const layer = svg("svg", { class: "areas", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
  for (const { id, shapes } of areas) {
    for (const shape of shapes) {
      const transform = `translate(${shape.x ?? 0} ${shape.y ?? 0}) rotate(${shape.rotation ?? 0})`;
      layer.append(svg("path", { d: outline(shape), transform, "data-area-id": id }));
    }
  }
  return layer;
}
