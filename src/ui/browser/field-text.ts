import type { Spell } from "../../data/spell.ts";
import { t } from "../../foundry/i18n.ts";
import { changeText, metresText, roundsText, spanText, specialisationName } from "../format.ts";

const CHOICE_NAMES: Record<string, (value: string) => string> = {
  attribute: (value) => `MAGIA.Attribute.${value}`,
  against: (value) => `MAGIA.Defence.${value}`,
  category: (value) => `MAGIA.Category.${value}`,
  delivery: (value) => `MAGIA.Delivery.${value}`,
  psychic: (value) => `MAGIA.Psychic.${value}`,
  shape: (value) => `MAGIA.AreaShape.${value}`,
  origin: (value) => `MAGIA.AreaOrigin.${value}`,
  status: (value) => `MAGIA.Status.${value}`,
};

/** Free text, and a value that is none of its field's choices, are shown as they are stored. */
export function choiceText(field: string, value: string): string {
  const key = CHOICE_NAMES[field]?.(value);
  return key && game.i18n.has(key) ? t(key) : value;
}

export function yesNo(value: boolean): string {
  return t(value ? "MAGIA.Common.yes" : "MAGIA.Common.no");
}

export function fieldName(field: string): string {
  return t(`MAGIA.Browser.Field.${field}`);
}

/** A parsed document runs no scripts and loads no images. */
function plainText(html: string): string {
  const spaced = html.replace(/<\/(p|div|li|h\d)>|<br\s*\/?>/gi, "$& ");
  return new DOMParser().parseFromString(spaced, "text/html").body.textContent.trim();
}

/** One field of a spell in words; blank if it holds nothing. */
export function fieldText({ name, system }: Spell, field: string): string {
  const ruleSet = system.rules.id;
  const span = system.spans[field];
  const value: unknown = foundry.utils.getProperty(system, field);
  if (span) return field === "duration" || span.unit !== "manual" ? spanText(ruleSet, span) : span.text;
  switch (field) {
    case "name":
      return name;
    case "description":
      return plainText(system.description);
    case "changes":
      return system.changes.map(changeText).join(", ");
    case "summons":
      return system.summons.map((each) => `${each.count} × ${each.name}`).join(", ");
    case "range":
      return system.range === null ? "" : metresText(system.range);
    case "rounds":
      return roundsText(ruleSet, system.castingRounds);
    case "area": {
      const { shape, size, origin } = system.area;
      return shape
        ? [choiceText("shape", shape), metresText(size), choiceText("origin", origin)].join(", ")
        : "";
    }
  }
  if (typeof value === "boolean") return yesNo(value);
  if (typeof value === "number") return String(value);
  if (typeof value !== "string") return "";
  return field === "specialisation" ? specialisationName(value) : choiceText(field, value);
}
