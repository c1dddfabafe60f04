import { dose, MARKUP, ysystemSpell } from "./figures.ts";
import { seededMage, seededSorceress, SET_UP } from "./seeds.ts";

const DAY = 86_400;
const items = [
  ysystemSpell("Ward", {
    duration: { value: 2, unit: "hours" },
    changes: [{ kind: "status", value: "bless" }],
  }),
  ysystemSpell("Rite", { castingTime: { value: 3, unit: "rounds" } }),
  dose("Salve", 2 * DAY),
  dose("Salve", 2 * DAY),
  dose("Honey", 9 * DAY),
  dose("Brandy", null),
];

/** A world for the GM's panel: three characters in need of rest, and a foe. */
export const PARTY = {
  settings: SET_UP,
  actors: [
    seededMage("Mage", { power: { value: 5 }, feats: { value: 1 }, health: { value: 12 } }, { items }),
    seededMage(MARKUP, { power: { value: 0 } }),
    seededSorceress(),
    seededMage("Foe", {}, { type: "ysystemNpc", ownership: { default: 0 } }),
  ],
};
