import type { D20Spell } from "../../../data/d20/spell.ts";
import type { SpellData } from "../../../data/spell.ts";
import type { YsystemSpell } from "../../../data/ysystem/spell.ts";
import { describeProblem, t } from "../../../foundry/i18n.ts";
import { AREA_ORIGINS, AREA_SHAPES } from "../../../rules/areas.ts";
import * as d20 from "../../../rules/d20/values.ts";
import { SPAN_UNITS } from "../../../rules/time.ts";
import { spellCost, TIERS } from "../../../rules/ysystem/power.ts";
import { DEFENCES } from "../../../rules/ysystem/values.ts";
import { spanText } from "../../format.ts";
import { type Control, type Controls, options } from "../form/controls.ts";
import { specialisationControl } from "../specialisations.ts";

/** A spell's inputs by section. `basics` come before the description. */
export type SpellFields = Record<"basics" | "times" | "casting" | "results" | "reach" | "flags", Control[]>;

const label = (field: string): string => t(`MAGIA.Sheet.Spell.${field}`);
const hint = (field: string): string => t(`MAGIA.Sheet.Hint.${field}`);

export function problemAt(spell: SpellData, field: string): string | undefined {
  const problem = spell.problems.find((each) => each.field === field);
  return problem && describeProblem(problem);
}

/** A unit, then either an amount or a text. The styles show whichever the chosen unit takes. */
function span(spell: SpellData, controls: Controls, field: string): Control {
  const written = spell.spans[field];
  const manual = t(`MAGIA.Sheet.Manual.${field}`);
  const unitName = (unit: string): string => {
    if (unit === "manual") return manual;
    if (unit === "rounds") return t(`MAGIA.Sheet.Rounds.${spell.rules.id}`);
    return unit === "instant" ? t("MAGIA.Time.instant") : t(`MAGIA.Sheet.Unit.${unit}`);
  };
  const units = SPAN_UNITS.filter(
    (unit) => unit !== "instant" || field !== "expiry" || written?.unit === unit,
  );
  const name = label(field);
  const unsaid = !written || (field !== "duration" && written.unit === "manual" && !written.text);
  return {
    ...controls.select(`system.${field}.unit`, name, options(units, unitName), {
      problem: problemAt(spell, field),
    }),
    reading: unsaid ? "" : spanText(spell.rules.id, written),
    more: [
      controls.number(`system.${field}.value`, t("MAGIA.Sheet.amountOf", { name })),
      controls.text(`system.${field}.text`, t("MAGIA.Sheet.wordsOf", { name }), {
        placeholder: t("MAGIA.Sheet.inWords"),
      }),
    ],
  };
}

function attribute({ rules }: SpellData, controls: Controls): Control {
  const choices = options(rules.attributes, (key) => t(`MAGIA.Attribute.${key}`));
  return controls.select("system.attribute", t("MAGIA.Sheet.attribute"), choices);
}

function flags(controls: Controls, ...fields: string[]): Control[] {
  return fields.map((field) => controls.tick(`system.${field}`, label(field)));
}

function sharedFields(spell: SpellData, controls: Controls): Pick<SpellFields, "results" | "reach"> {
  const formula = (field: string, name: string): Control =>
    controls.text(`system.${field}`, name, { problem: problemAt(spell, field), hint: hint(field) });
  const any = { placeholder: t("MAGIA.Sheet.noLimit") };
  const shapes = options(AREA_SHAPES, (key) => t(`MAGIA.AreaShape.${key}`));
  const area = [
    controls.number("system.area.size", label("areaSize")),
    controls.select(
      "system.area.origin",
      label("areaOrigin"),
      options(AREA_ORIGINS, (key) => t(`MAGIA.AreaOrigin.${key}`)),
    ),
  ];
  return {
    results: [formula("damage", t("MAGIA.Sheet.damage")), formula("healing", label("healing"))],
    reach: [
      controls.number("system.range", label("range"), any),
      controls.number("system.maxTargets", label("maxTargets"), any),
      controls.select("system.area.shape", label("area"), shapes, { none: t("MAGIA.Sheet.noArea") }),
      ...(spell.area.shape ? area : []),
    ],
  };
}

/** Y1's nine fields come first, in the rule book's order. */
export function ysystemFields(spell: YsystemSpell, controls: Controls): SpellFields {
  const defences = options(DEFENCES, (key) => t(`MAGIA.Defence.${key}`));
  const gmOnly = flags(controls, "learnable", ...(spell.parent.actor ? ["learning"] : []));
  return {
    ...sharedFields(spell, controls),
    basics: [
      controls.text("system.kind", label("kind")),
      attribute(spell, controls),
      controls.number("system.difficulty", label("difficulty"), { presets: TIERS }),
    ],
    times: [
      controls.text("system.preparation", label("preparation"), { kind: "lines", wide: true }),
      ...["castingTime", "duration", "expiry"].map((field) => span(spell, controls, field)),
    ],
    casting: [
      controls.number("system.baseCost", label("baseCost"), {
        placeholder: spellCost(spell.difficulty, null, 0),
        hint: hint("baseCost"),
      }),
      controls.number("system.extraCost", label("extraCost"), spell.extraCost ? {} : { reading: "" }),
      controls.select("system.against", label("against"), defences, {
        none: t("MAGIA.Sheet.noDefence"),
        hint: hint("against"),
      }),
    ],
    flags: [
      ...flags(controls, "ignoresArmour", "noRecast", "potion"),
      ...gmOnly.map((control) => ({ ...control, locked: !game.user.isGM, hint: hint("gmOnly") })),
    ],
  };
}

export function d20Fields(spell: D20Spell, controls: Controls, known: string[]): SpellFields {
  const choice = (field: string, values: readonly string[], name: (key: string) => string): Control =>
    controls.select(`system.${field}`, label(field), options(values, name));
  const psychic = options(d20.PSYCHIC, (key) => t(`MAGIA.Psychic.${key}`));
  const partial = controls.text("system.partial", label("partial"), { kind: "lines", wide: true });
  return {
    ...sharedFields(spell, controls),
    basics: [
      choice("category", d20.CATEGORIES, (key) => t(`MAGIA.Category.${key}`)),
      choice("delivery", d20.DELIVERIES, (key) => t(`MAGIA.Delivery.${key}`)),
      attribute(spell, controls),
      specialisationControl(controls, "system.specialisation", known),
      controls.number("system.rounds", label("rounds")),
      span(spell, controls, "duration"),
    ],
    times: [],
    casting: [
      controls.number("system.difficulty", label("difficulty"), { hint: hint("difficulty") }),
      controls.select("system.psychic", label("psychic"), psychic, { none: t("MAGIA.Common.no") }),
      ...(spell.psychic === "half" ? [partial] : []),
    ],
    flags: flags(controls, "quick", "disrupts", "dispels", "ignoresArmour", "noRecast"),
  };
}
