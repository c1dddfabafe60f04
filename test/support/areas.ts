// A caster with a spell of each shape and origin, and tokens inside and outside each.
import { d20Spell, mage, ogre, orc, wizard, ysystemSpell } from "./figures.ts";

/** In squares of 1.5 m, from the caster. */
const PLACES = { Behind: [-1, 0], Friend: [1, 0], A: [4, 0], B: [6, 0], C: [4, 2], D: [3, 1], E: [1, 2] };
const at = ([x = 0, y = 0]: number[], hidden = false) => ({ tokens: [{ x: x + 2, y: y + 2, hidden }] });

export const AREAS = [
  { shape: "circle", origin: "caster", size: 3, aim: null, inside: ["Behind", "Friend"] },
  { shape: "circle", origin: "target", size: 3, aim: "A", inside: ["A", "B", "C", "D"] },
  { shape: "circle", origin: "point", size: 1.8, aim: [1, 1], inside: ["Friend", "E"] },
  { shape: "cone", origin: "caster", size: 6, aim: "A", inside: ["Friend", "A", "D"] },
  { shape: "cone", origin: "target", size: 3, aim: "A", inside: ["A", "B"] },
  { shape: "cone", origin: "point", size: 6.6, aim: [2, 1], inside: ["C", "D"] },
  { shape: "line", origin: "caster", size: 9, aim: "A", inside: ["Friend", "A", "B"] },
  { shape: "line", origin: "target", size: 4.5, aim: "Friend", inside: ["Friend", "A"] },
  { shape: "line", origin: "point", size: 3, aim: [3, 0], inside: ["A"] },
];

export const AREA_RULE_SETS = {
  d20: {
    caster: wizard,
    foe: orc,
    spell: d20Spell,
    more: { delivery: "area" },
    health: 40,
    roll: { d20: [15] },
  },
  Ysystem: {
    caster: mage,
    foe: ogre,
    spell: ysystemSpell,
    more: { against: "agility" },
    health: 100,
    roll: { d6: [4, 5] },
  },
};

export function battlefield({
  caster,
  foe,
  spell,
  more,
}: (typeof AREA_RULE_SETS)[keyof typeof AREA_RULE_SETS]) {
  const spells = AREAS.map(({ shape, origin, size }) =>
    spell(`${shape} ${origin}`, { ...more, damage: "5", range: 4.5, area: { shape, origin, size } }),
  );
  return [
    caster(spells, { name: "Caster", ...at([0, 0]) }),
    ...Object.entries(PLACES).map(([name, place]) => foe(name, {}, at(place))),
    foe("Lurker", {}, at([5, 0], true)),
  ];
}

/** The shape and the length in metres of each template (v13) or region (v14). It is sent to a page as text. */
export function drawingsOn({ game }: any): string[] {
  const scene = game.scenes.active;
  const found =
    game.release.generation === 13
      ? scene.templates.map(({ t, distance }: any) => [t === "ray" ? "line" : t, distance])
      : scene.regions.map(({ shapes: [it] }: any) => [it.type, (it.radius ?? it.length) * 0.015]);
  return found.map(([shape, metres]: any) => `${shape} ${Number(metres.toFixed(2))}`);
}
