import {
  type AnySpellField,
  fieldName,
  type FieldShape,
  membersOf,
  type SpellFields,
} from "../../data/spell-field.ts";
import { ORIGIN_CHOICE, SHAPE_CHOICE, SHARED_SPELL_FIELDS, WHO_CHOICE } from "../../data/spell-fields.ts";
import { OWN_SPELL_FIELDS } from "../../data/spell-models.ts";
import type { SpellData } from "../../data/spell.ts";
import { YSYSTEM_SPELL_FIELDS, YsystemSpell } from "../../data/ysystem/spell.ts";
import { t } from "../../foundry/i18n.ts";
import { isShippedPack } from "../../grimoire/catalogue.ts";
import type { Entry } from "../../grimoire/entry.ts";
import { STATUS_CHOICE } from "../../play/effects/status.ts";
import type { RuleSetId } from "../../rules/roll.ts";
import { RULE_SET_IDS } from "../../rules/rule-sets.ts";
import { type Span, spanSeconds } from "../../rules/time.ts";
import { changeName, spanText } from "../../words/format.ts";
import { choiceText, valueText, yesNo } from "./field-text.ts";

/** One filter. Its options are the values that the listed spells really have. */
export interface Facet extends Reading {
  /** The field that it goes by, which also names its label. */
  field: string;
  ruleSet: RuleSetId | null;
  /** Folded away under "more filters". */
  rare: boolean;
}

/** Options are sorted by `order`, then by label. */
export interface Option {
  label: string;
  order: number;
}

interface Reading {
  /** Runs for every spell, so it does no translating. */
  values(entry: Entry): string[];
  /** Runs once for each option, with a spell that has it. */
  option(value: string, entry: Entry): Option;
}

type Read = (spell: SpellData) => unknown;

const NONE = "-";

/** Text that has no names of its own, such as a preparation, is only there or not. */
function simple(shape: FieldShape, read: Read): Reading {
  const naming = shape.type === "text" ? shape.naming : undefined;
  if (shape.type === "flag" || (shape.type === "text" && !naming)) {
    return {
      values: ({ spell }) => [read(spell) ? "yes" : "no"],
      option: (value) => ({ label: yesNo(value === "yes"), order: value === "yes" ? 0 : 1 }),
    };
  }
  const textOf = ({ spell }: Entry): string => String((read(spell) as string | number | null) ?? "");
  return {
    values: (entry) => [(naming ? naming.key(textOf(entry)) : textOf(entry)) || NONE],
    option(value, entry) {
      if (value === NONE) return { label: t("MAGIA.Browser.none"), order: -1 };
      return {
        label: valueText(shape, textOf(entry)),
        order: typeof read(entry.spell) === "number" ? Number(value) : 0,
      };
    },
  };
}

function span(id: string): Reading {
  const read = (spell: SpellData): Span => Reflect.get(spell, id) as Span;
  return {
    values({ spell }) {
      const { unit, value } = read(spell);
      if (unit === "instant" || unit === "manual") return [unit];
      return [`${value} ${unit === "rounds" ? spell.rules.id : unit}`];
    },
    option(value, { spell }) {
      if (value === "manual")
        return {
          label: t(id === "duration" ? "MAGIA.Time.manual" : "MAGIA.Browser.unfixed"),
          order: Infinity,
        };
      return {
        label: spanText(spell.rules.id, read(spell)),
        order: spanSeconds(read(spell), spell.rules.roundSeconds) ?? 0,
      };
    },
  };
}

export function sourceName({ pack }: Entry): string {
  if (!pack) return t("MAGIA.Browser.Source.world");
  return isShippedPack(pack) ? t("MAGIA.Browser.Source.shipped") : t(pack.metadata.label);
}

const source: Reading = {
  values: ({ pack }) => [pack?.collection ?? "world"],
  option: (_value, entry) => ({ label: sourceName(entry), order: 0 }),
};

const MAIN_EFFECTS = ["damage", "healing", "summons"] as const;

const effects: Reading = {
  values: ({ spell }) => [
    ...MAIN_EFFECTS.filter((id) => spell[id].length > 0),
    ...spell.changes.flatMap(({ kind }) => kind || []),
  ],
  option(value, { ruleSet }) {
    const at = MAIN_EFFECTS.findIndex((id) => id === value);
    return at < 0
      ? { label: changeName(ruleSet, value), order: MAIN_EFFECTS.length }
      : { label: fieldName(value), order: at };
  },
};

const statuses: Reading = {
  values: ({ spell }) =>
    spell.changes.flatMap(({ kind, value }) => (kind === "status" && value ? [value] : [])),
  option: (value) => ({ label: choiceText(STATUS_CHOICE, value), order: 0 }),
};

/** The filters of one field, by the name of each. */
function readingsOf(id: string, described: AnySpellField): Record<string, Reading> {
  switch (described.type) {
    case "span":
      return { [id]: span(id) };
    case "variants":
      return { [id]: simple({ type: "flag" }, ({ variants }) => variants.length > 0) };
    case "changes":
      return { effect: effects, status: statuses };
    case "area":
      return {
        area: simple({ type: "choice", choice: SHAPE_CHOICE }, ({ area }) => area.shape),
        areaSize: simple({ type: "metres" }, ({ area }) => area.shape && area.size),
        areaOrigin: simple(
          { type: "choice", choice: ORIGIN_CHOICE },
          ({ area }) => area.shape && area.origin,
        ),
        areaWho: simple({ type: "choice", choice: WHO_CHOICE }, ({ area }) => area.shape && area.who),
        areaStays: simple({ type: "flag" }, ({ area }) => area.stays),
      };
    default:
      return {
        [id]: simple(
          described,
          (described.filterBy as Read | undefined) ??
            ((spell): unknown => foundry.utils.getProperty(spell, id)),
        ),
      };
  }
}

function facet(ruleSet: RuleSetId | null, id: string, rare: boolean, reading: Reading): Facet {
  const values = (entry: Entry): string[] =>
    ruleSet === null || ruleSet === entry.ruleSet ? reading.values(entry) : [];
  return { ...reading, values, field: id, ruleSet, rare };
}

/** A field's first filter is as common as the field says. Any others are rare. */
function facetsOf(ruleSet: RuleSetId | null, fields: SpellFields): Facet[] {
  const single = Object.entries(fields).flatMap(([id, described]): [string, AnySpellField][] =>
    described.type === "group" ? membersOf(id, described.fields) : [[id, described]],
  );
  return single.flatMap(([id, described]) =>
    Object.entries(described.filter ? readingsOf(id, described) : {}).map(([name, reading], index) =>
      facet(ruleSet, name, described.filter === "rare" || index > 0, reading),
    ),
  );
}

export const FACETS: Facet[] = [
  facet(null, "source", false, source),
  ...facetsOf(null, SHARED_SPELL_FIELDS),
  facet(
    "ysystem",
    "cost",
    true,
    simple(YSYSTEM_SPELL_FIELDS.baseCost, (spell) => spell instanceof YsystemSpell && spell.cost),
  ),
  ...RULE_SET_IDS.flatMap((ruleSet) => facetsOf(ruleSet, OWN_SPELL_FIELDS[ruleSet])),
];
