import { expect, test } from "vitest";
import { type AreaShape, bearing, contains, pitchTo } from "../../src/rules/areas.ts";

test("a bearing turns clockwise from east, with y pointing down", () => {
  const points = [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
    { x: -1, y: 0 },
    { x: 0, y: -1 },
  ];
  expect(points.map((point) => bearing({ x: 0, y: 0 }, point))).toEqual([0, 90, 180, 270]);
});

/** Areas 10 long and, for a line, 2 wide; a point is given along the area's direction and to its side. */
const POINTS: [AreaShape, number, number, boolean][] = [
  ["circle", 0, 0, true],
  ["circle", -6, 8, true],
  ["circle", -6, 8.01, false],
  ["cone", 10, 0, true],
  ["cone", 10.01, 0, false],
  ["cone", 6, 3, true],
  ["cone", 6, -3.01, false],
  ["cone", 10, 5, false],
  ["cone", -1, 0, false],
  ["line", 10, 1, true],
  ["line", 0, -1, true],
  ["line", 5, 1.01, false],
  ["line", 10.01, 0, false],
  ["line", -0.01, 0, false],
];

test.each(POINTS)(
  "a %s and a centre %d along, %d aside: inside is %s, whichever way it points",
  (shape, along, aside, inside) => {
    for (const degrees of [0, 37, 90, 180, 225, 359]) {
      const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
      const point = { x: 3 + along * cos - aside * sin, y: 4 + along * sin + aside * cos, z: 0 };
      expect(
        contains({ shape, x: 3, y: 4, z: 0, size: 10, width: 2, degrees, pitch: 0 }, point),
        `${degrees}°`,
      ).toBe(inside);
    }
  },
);

test.each(POINTS)(
  "a %s and a centre %d along, %d above its axis: inside is %s, however it is tilted",
  (shape, along, above, inside) => {
    for (const pitch of [0, 30, 90, -45]) {
      const [cos, sin] = [Math.cos((pitch * Math.PI) / 180), Math.sin((pitch * Math.PI) / 180)];
      const spot = { x: 0, y: along * cos - above * sin, z: 5 + along * sin + above * cos };
      expect(
        contains({ shape, x: 0, y: 0, z: 5, size: 10, width: 2, degrees: 90, pitch }, spot),
        `${pitch}°`,
      ).toBe(inside);
    }
  },
);

test("a pitch looks up from the ground", () => {
  expect(pitchTo({ x: 0, y: 0, z: 1 }, { x: 3, y: 4, z: 6 })).toBeCloseTo(45);
});
