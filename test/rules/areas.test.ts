import { expect, test } from "vitest";
import { type AreaShape, bearing, contains, nearestFree } from "../../src/rules/areas.ts";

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
      const point = { x: 3 + along * cos - aside * sin, y: 4 + along * sin + aside * cos };
      expect(contains({ shape, x: 3, y: 4, size: 10, width: 2, degrees }, point), `${degrees}°`).toBe(inside);
    }
  },
);

const square = (x: number, y: number, size = 1) => ({ x, y, width: size, height: size });
const ONE = { width: 1, height: 1 };

test("the nearest free square is beside before diagonal, and within the scene", () => {
  const scene = square(0, 0, 5);
  expect(nearestFree({ x: 0, y: 0 }, ONE, [square(0, 0), square(1, 0)], scene)).toEqual(square(0, 1));
  expect(nearestFree({ x: 0, y: 0 }, ONE, [square(0, 0), square(1, 0), square(0, 1)], scene)).toEqual(
    square(1, 1),
  );
});

test("a large creature needs all of its squares free", () => {
  const corridor = { x: 0, y: 0, width: 8, height: 2 };
  expect(
    nearestFree({ x: 0, y: 0 }, { width: 2, height: 2 }, [square(0, 0), square(2, 1)], corridor),
  ).toEqual(square(3, 0, 2));
});

test("in a full scene it appears where it was called", () => {
  expect(nearestFree({ x: 1, y: 1 }, ONE, [square(0, 0, 3)], square(0, 0, 3))).toEqual(square(1, 1));
});
