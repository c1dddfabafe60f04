import type { AreaOrigin, AreaShape } from "../../rules/areas.ts";
import type { Change } from "../../rules/changes.ts";
import { ruleSetOfSpell } from "../../rules/rule-sets.ts";
import type { RuleSetId } from "../../rules/test.ts";
import type { Span } from "../../rules/time.ts";

/** A spell of either rule set, laid flat as in a row. Each rule set uses only its own fields. */
export interface Fields {
  name: string;
  ruleSet: RuleSetId;
  kind: string;
  category: string;
  delivery: string;
  attribute: string;
  specialisation: string;
  psychic: string | null;
  difficulty: number | null;
  baseCost: number | null;
  extraCost: number;
  against: string | null;
  damage: string;
  healing: string;
  preparation: string;
  castingTime: Span;
  rounds: number;
  duration: Span;
  expiry: Span;
  description: string;
  changes: Change[];
  summons: { uuid: string; name: string; count: number }[];
  range: number | null;
  area: { shape: AreaShape | null; size: number; origin: AreaOrigin };
  maxTargets: number | null;
  partial: string;
  potion: boolean;
  learnable: boolean;
  quick: boolean;
  disrupts: boolean;
  dispels: boolean;
  ignoresArmour: boolean;
  noRecast: boolean;
  img: string;
  key: string;
}

export type FieldId = keyof Fields;
/** `markup` is the description with its formatting, which only an export writes. */
export type ColumnId = FieldId | "markup";

/** The data models' initial values, in the order of an export's columns. */
export function blankSpell(ruleSet: RuleSetId): Fields {
  return {
    name: "",
    ruleSet,
    kind: "",
    category: "attack",
    delivery: "ranged",
    attribute: "int",
    specialisation: "",
    psychic: null,
    difficulty: ruleSet === "ysystem" ? 8 : null,
    baseCost: null,
    extraCost: 0,
    against: null,
    damage: "",
    healing: "",
    preparation: "",
    castingTime: { value: 1, unit: "rounds", text: "" },
    rounds: 1,
    duration: { value: 1, unit: "instant", text: "" },
    expiry: { value: 1, unit: "manual", text: "" },
    description: "",
    changes: [],
    summons: [],
    range: null,
    area: { shape: null, size: 3, origin: "target" },
    maxTargets: null,
    partial: "",
    potion: false,
    learnable: true,
    quick: false,
    disrupts: false,
    dispels: false,
    ignoresArmour: false,
    noRecast: false,
    img: "",
    key: "",
  };
}

export const FIELD_IDS = Object.keys(blankSpell("ysystem")) as FieldId[];
export const COLUMN_IDS: ColumnId[] = [...FIELD_IDS, "markup"];

export const ONLY_IN: Record<RuleSetId, ColumnId[]> = {
  ysystem: [
    "kind",
    "baseCost",
    "extraCost",
    "against",
    "preparation",
    "castingTime",
    "expiry",
    "potion",
    "learnable",
  ],
  d20: [
    "category",
    "delivery",
    "specialisation",
    "psychic",
    "partial",
    "rounds",
    "quick",
    "disrupts",
    "dispels",
  ],
};

export function belongsTo(ruleSet: RuleSetId, column: ColumnId): boolean {
  return !ONLY_IN[ruleSet === "d20" ? "ysystem" : "d20"].includes(column);
}

const OUTSIDE_SYSTEM: FieldId[] = ["name", "ruleSet", "img"];

/** What an Item keeps under `system`, of those of the fields that are asked for. */
export function systemOf(spell: Fields, ids: FieldId[] = FIELD_IDS): Record<string, unknown> {
  const own = ids.filter((id) => belongsTo(spell.ruleSet, id) && !OUTSIDE_SYSTEM.includes(id));
  return Object.fromEntries(own.map((id) => [id, spell[id]]));
}

/** An Item's source data. */
export interface SpellSource {
  name: string;
  type: string;
  img?: string | null;
  system: object;
}

/** Null for an item that is no spell. */
export function fromSource({ name, type, img, system }: SpellSource): Fields | null {
  const ruleSet = ruleSetOfSpell(type);
  return ruleSet && { ...blankSpell(ruleSet), ...system, name, img: img ?? "" };
}

export function toSource(spell: Fields): SpellSource {
  return { name: spell.name, type: `${spell.ruleSet}Spell`, img: spell.img, system: systemOf(spell) };
}
