import type { FieldShape } from "../../data/spell-field.ts";
import { ORIGIN_CHOICE, SHAPE_CHOICE } from "../../data/spell-fields.ts";
import { spellFieldsOf } from "../../data/spell-models.ts";
import type { Spell } from "../../data/spell.ts";
import { t } from "../../foundry/i18n.ts";
import type { Choice } from "../../rules/changes.ts";
import { changeText, metresText, spanText } from "../../words/format.ts";

/** A value that is none of its field's choices is shown as it is stored. */
export function choiceText({ label }: Choice, value: string): string {
  return game.i18n.has(label(value)) ? t(label(value)) : value;
}

export function yesNo(value: boolean): string {
  return t(value ? "MAGIA.Common.yes" : "MAGIA.Common.no");
}

/** A parsed document runs no scripts and loads no images. */
function plainText(html: string): string {
  const spaced = html.replace(/<\/(p|div|li|h\d)>|<br\s*\/?>/gi, "$& ");
  return new DOMParser().parseFromString(spaced, "text/html").body.textContent.trim();
}

/** A value that is one word or one number, in the user's language. */
export function valueText(shape: FieldShape, value: string | number | boolean): string {
  switch (shape.type) {
    case "flag":
      return yesNo(Boolean(value));
    case "whole":
      return shape.reads?.(Number(value)) ?? String(value);
    case "metres":
      return metresText(Number(value));
    case "choice":
      return choiceText(shape.choice, String(value));
    case "text":
      return shape.naming?.name(String(value)) ?? String(value);
    default:
      return String(value);
  }
}

/** One field of a spell in words; blank if it holds nothing. */
export function fieldText({ name, system }: Spell, id: string): string {
  const ruleSet = system.rules.id;
  const described = spellFieldsOf(ruleSet)[id];
  const span = system.spans[id];
  if (span) return id === "duration" || span.unit !== "manual" ? spanText(ruleSet, span) : span.text;
  if (!described) return name;
  switch (described.type) {
    case "html":
      return plainText(system.description);
    case "changes":
      return system.changes.map((change) => changeText(ruleSet, change)).join(", ");
    case "summons":
      return system.summons.map((each) => `${each.count} × ${each.name}`).join(", ");
    case "group":
    case "variants":
      return [described.tag?.(Reflect.get(system, id) as never, system as never)]
        .flat()
        .filter(Boolean)
        .join(", ");
    case "area": {
      const { shape, size, origin } = system.area;
      return shape
        ? [choiceText(SHAPE_CHOICE, shape), metresText(size), choiceText(ORIGIN_CHOICE, origin)].join(", ")
        : "";
    }
    default: {
      const value = Reflect.get(system, id) as string | number | boolean | null;
      return value === null ? "" : valueText(described, value);
    }
  }
}
