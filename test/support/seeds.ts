// Parts of a world that is stored before anyone joins.
import { USER_IDS } from "../../practice/common/protocol.ts";
import { FORMAT } from "../../src/data/migrations/format.ts";

export const idOf = (name: string) => name.padEnd(16, "0");

export const BOTH_RULE_SETS = { key: "magia.ruleSets", value: '"both"' };

/** The settings of a world that is set up: no welcome opens, and no migration loads its packs. */
export const SET_UP = [BOTH_RULE_SETS, { key: "magia.formatVersion", value: FORMAT }];

export const pack = (name: string, documents: any[], more: object = {}, locked = false) => ({
  metadata: { name, label: name, type: "Item", ...more },
  documents,
  locked,
});

const ownership = { default: 0, [USER_IDS.player1]: 3 };

/** 2D and INT +4; Power 18, Health 18, Stability 20, feats 5. */
export const seededMage = (name = "Mage", system: object = {}, more: object = {}) => ({
  name,
  type: "ysystemCharacter",
  ownership,
  system: { attributes: { car: 0, des: 2, fue: 1, int: 4, per: 3 }, casting: { dice: 2 }, ...system },
  ...more,
});

/** Intelligence +3. */
export const seededSorceress = (name = "Sorceress", system: object = {}) => ({
  name,
  type: "d20Character",
  ownership,
  system: { attributes: { int: 16 }, health: { value: 9, max: 12 }, ...system },
});
