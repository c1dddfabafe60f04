import { LIMITS } from "../rules/limits.ts";
import { SPAN_UNITS, type SpanUnit } from "../rules/time.ts";

export type Schema = foundry.data.fields.DataSchema;
export type Field = foundry.data.fields.DataField.Any;

const fields = foundry.data.fields;

export function integer(
  initial: number,
  min: number = -LIMITS.modifier,
  max: number = LIMITS.modifier,
): Field {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

/** A whole number that may be left empty. */
export function optionalInteger(min: number = -LIMITS.modifier, max: number = LIMITS.modifier): Field {
  return new fields.NumberField({ required: true, nullable: true, integer: true, initial: null, min, max });
}

export function decimal(initial: number | null, max: number): Field {
  return new fields.NumberField({ required: true, nullable: initial === null, initial, min: 0, max });
}

export function text(initial = ""): Field {
  return new fields.StringField({ required: true, blank: true, initial });
}

export function html(): Field {
  return new fields.HTMLField({ required: true, blank: true, initial: "" });
}

export function flag(initial = false): Field {
  return new fields.BooleanField({ initial });
}

export function choice(choices: readonly string[], initial: string): Field {
  return new fields.StringField({ required: true, choices: [...choices], initial });
}

/** One of the choices, or null. */
export function optionalChoice(choices: readonly string[]): Field {
  return new fields.StringField({ required: true, nullable: true, choices: [...choices], initial: null });
}

export function group(schema: Schema): Field {
  return new fields.SchemaField(schema);
}

/** The same field under each of some keys. */
export function groupOf(keys: readonly string[], field: () => Field): Field {
  return group(Object.fromEntries(keys.map((key) => [key, field()])));
}

export function list(element: Field): Field {
  return new fields.ArrayField(element);
}

/** A plain object that is always written whole. */
export function record(): Field {
  return new fields.ObjectField();
}

export function optionalRecord(): Field {
  return new fields.ObjectField({ required: true, nullable: true, initial: null });
}

export function span(unit: SpanUnit, value = 1): Field {
  return group({ value: decimal(value, LIMITS.seconds), unit: choice(SPAN_UNITS, unit), text: text() });
}

/** An empty `value` means full, and an empty `max` means by the rules' formula. */
export function pool(more: Schema = {}): Field {
  return group({ value: optionalInteger(0, LIMITS.amount), max: optionalInteger(0, LIMITS.amount), ...more });
}
