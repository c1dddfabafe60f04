import { D20Spell } from "../../data/d20/spell.ts";
import type { SpellData } from "../../data/spell.ts";
import { YsystemSpell } from "../../data/ysystem/spell.ts";
import { t } from "../../foundry/i18n.ts";
import { isShippedPack } from "../../grimoire/catalogue.ts";
import type { Entry } from "../../grimoire/entry.ts";
import { specialisationKey } from "../../rules/d20/specialisations.ts";
import type { RuleSetId } from "../../rules/test.ts";
import { fold } from "../../rules/text.ts";
import { type Span, spanSeconds } from "../../rules/time.ts";
import { changeName, metresText, roundsText, spanText, specialisationName } from "../format.ts";
import { choiceText, yesNo } from "./field-text.ts";

/** One filter. Its options are the values that the listed spells really have. */
export interface Facet {
  /** The field that it goes by, which also names its label. */
  field: string;
  ruleSet: RuleSetId | null;
  /** Folded away under "more filters". */
  rare: boolean;
  /** Runs for every spell, so it does no translating. */
  values(entry: Entry): string[];
  /** Runs once for each option, with a spell that has it. */
  option(value: string, entry: Entry): Option;
}

/** Options are sorted by `order`, then by label. */
export interface Option {
  label: string;
  order: number;
}

interface Reading<S> {
  values(spell: S, entry: Entry): string[];
  option(value: string, spell: S, entry: Entry): Option;
}

const NONE = "-";
const none = (): Option => ({ label: t("MAGIA.Browser.none"), order: -1 });

function named<S>(read: (spell: S) => string | null, label: (value: string, spell: S) => string): Reading<S> {
  return {
    values: (spell) => [read(spell) || NONE],
    option: (value, spell) => (value === NONE ? none() : { label: label(value, spell), order: 0 }),
  };
}

function choice<S>(field: string, read: (spell: S) => string | null): Reading<S> {
  return named(read, (value) => choiceText(field, value));
}

function number<S>(read: (spell: S) => number | null, label: (value: number) => string = String): Reading<S> {
  return {
    values: (spell) => [String(read(spell) ?? NONE)],
    option: (value) => (value === NONE ? none() : { label: label(Number(value)), order: Number(value) }),
  };
}

function flag<S>(read: (spell: S) => unknown): Reading<S> {
  return {
    values: (spell) => [read(spell) ? "yes" : "no"],
    option: (value) => ({ label: yesNo(value === "yes"), order: value === "yes" ? 0 : 1 }),
  };
}

function span<S extends SpellData>(read: (spell: S) => Span, open: string): Reading<S> {
  return {
    values(spell) {
      const { unit, value } = read(spell);
      if (unit === "instant" || unit === "manual") return [unit];
      return [`${value} ${unit === "rounds" ? spell.rules.id : unit}`];
    },
    option(value, spell) {
      if (value === "manual") return { label: t(open), order: Infinity };
      const order = spanSeconds(read(spell), spell.rules.roundSeconds) ?? 0;
      return { label: spanText(spell.rules.id, read(spell)), order };
    },
  };
}

const source: Reading<SpellData> = {
  values: (_spell, { pack }) => [pack?.collection ?? "world"],
  option: (_value, _spell, entry) => ({ label: sourceName(entry), order: 0 }),
};

export function sourceName({ pack }: Entry): string {
  if (!pack) return t("MAGIA.Browser.Source.world");
  return isShippedPack(pack) ? t("MAGIA.Browser.Source.shipped") : t(pack.metadata.label);
}

const MAIN_EFFECTS = ["damage", "healing", "summons"] as const;

const effects: Reading<SpellData> = {
  values: (spell) => [
    ...MAIN_EFFECTS.filter((field) => spell[field].length > 0),
    ...spell.changes.flatMap(({ kind }) => kind || []),
  ],
  option(value) {
    const at = MAIN_EFFECTS.findIndex((field) => field === value);
    if (at < 0) return { label: changeName(value), order: MAIN_EFFECTS.length };
    return { label: t(`MAGIA.Browser.Field.${value}`), order: at };
  },
};

const statuses: Reading<SpellData> = {
  values: ({ changes }) => changes.flatMap(({ kind, value }) => (kind === "status" && value ? [value] : [])),
  option: (value) => ({ label: choiceText("status", value), order: 0 }),
};

type Readings<S> = Record<string, Reading<S>>;

function facets<S extends SpellData>(
  ruleSet: RuleSetId | null,
  applies: (spell: SpellData) => spell is S,
  common: Readings<S>,
  rare: Readings<S>,
): Facet[] {
  return Object.entries({ ...common, ...rare }).map(([field, reading]) => ({
    field,
    ruleSet,
    rare: field in rare,
    values: (entry) => (applies(entry.spell) ? reading.values(entry.spell, entry) : []),
    option: (value, entry) => (applies(entry.spell) ? reading.option(value, entry.spell, entry) : none()),
  }));
}

export const FACETS: Facet[] = [
  ...facets<SpellData>(
    null,
    (spell): spell is SpellData => Boolean(spell),
    { source, effect: effects },
    {
      status: statuses,
      duration: span((spell) => spell.duration, "MAGIA.Time.manual"),
      range: number((spell) => spell.range, metresText),
      area: choice("shape", ({ area }) => area.shape),
      areaSize: number(({ area }) => (area.shape ? area.size : null), metresText),
      areaOrigin: choice("origin", ({ area }) => (area.shape ? area.origin : null)),
      maxTargets: number((spell) => spell.maxTargets),
      ignoresArmour: flag((spell) => spell.ignoresArmour),
      noRecast: flag((spell) => spell.noRecast),
    },
  ),
  ...facets<YsystemSpell>(
    "ysystem",
    (spell) => spell instanceof YsystemSpell,
    {
      kind: named(
        (spell) => fold(spell.kind),
        (_value, spell) => spell.kind,
      ),
      attribute: choice("attribute", (spell) => spell.attribute),
      difficulty: number((spell) => spell.difficulty),
      against: choice("against", (spell) => spell.against),
    },
    {
      cost: number((spell) => spell.cost),
      baseCost: number((spell) => spell.baseCost),
      extraCost: number((spell) => spell.extraCost),
      preparation: flag((spell) => spell.preparation),
      castingTime: span((spell) => spell.castingTime, "MAGIA.Browser.unfixed"),
      potion: flag((spell) => spell.traits.brews),
      expiry: span((spell) => spell.expiry, "MAGIA.Browser.unfixed"),
      learnable: flag((spell) => spell.learnable),
    },
  ),
  ...facets<D20Spell>(
    "d20",
    (spell) => spell instanceof D20Spell,
    {
      category: choice("category", (spell) => spell.category),
      delivery: choice("delivery", (spell) => spell.delivery),
      attribute: choice("attribute", (spell) => spell.attribute),
      specialisation: named(
        (spell) => specialisationKey(spell.specialisation),
        (_value, spell) => specialisationName(spell.specialisation),
      ),
    },
    {
      psychic: choice("psychic", (spell) => spell.psychic),
      partial: flag((spell) => spell.partial),
      difficulty: number((spell) => spell.difficulty),
      rounds: number(
        (spell) => spell.rounds,
        (rounds) => roundsText("d20", rounds),
      ),
      quick: flag((spell) => spell.quick),
      disrupts: flag((spell) => spell.disrupts),
      dispels: flag((spell) => spell.dispels),
    },
  ),
];
