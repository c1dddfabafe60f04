// Form controls for data fields, behind the formInput and formGroup helpers.
import { fault } from "../common/faults.ts";
import { classes, el, withHTML, type Attributes } from "./dom.ts";
import { G, localize } from "./globals.ts";
import type { Data, Field } from "./world.ts";

export interface InputConfig {
  name?: string;
  value?: unknown;
  id?: string;
  rootId?: string;
  type?: string;
  elementType?: string;
  classes?: string;
  placeholder?: string;
  disabled?: boolean;
  readonly?: boolean;
  required?: boolean;
  autofocus?: boolean;
  dataset?: Record<string, string>;
  aria?: Record<string, string>;
  min?: number;
  max?: number;
  step?: number | string;
  toggled?: boolean;
  enriched?: string;
  choices?: unknown;
  options?: unknown;
  selected?: unknown;
  blank?: string | boolean;
  localize?: boolean;
  sort?: boolean;
  inverted?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

export interface GroupConfig {
  label?: string;
  hint?: string;
  units?: string;
  classes?: string | string[];
  rootId?: string;
  stacked?: boolean;
  hidden?: boolean;
  localize?: boolean;
  input?: HTMLElement;
}

const prefixed = (prefix: string, values: Record<string, string> = {}): Attributes =>
  Object.fromEntries(
    Object.entries(values).map(([key, value]) => [
      prefix + key.replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`),
      value,
    ]),
  );

export function commonAttributes(config: InputConfig): Attributes {
  const { name, id, placeholder, disabled, readonly, required, autofocus } = config;
  const flags = { disabled: !!disabled, readonly: !!readonly, required: !!required, autofocus: !!autofocus };
  const extra = { ...prefixed("data-", config.dataset), ...prefixed("aria-", config.aria) };
  return { name, id, placeholder, class: config.classes, ...flags, ...extra };
}

/** The <option> and <optgroup> elements for an array or a record of choices. */
export function optionElements(choices: unknown, config: InputConfig): HTMLElement[] {
  if (!choices || typeof choices !== "object")
    return fault("selectOptions needs an array or an object of choices.");
  const { selected, valueAttr, labelAttr = "label", blank } = config;
  const chosen = (selected instanceof Set || Array.isArray(selected) ? [...selected] : [selected ?? ""]).map(
    String,
  );
  const translate = (label: unknown): string => (config.localize ? localize(String(label)) : String(label));
  const options = Object.entries(choices as Data).map(([key, choice]) => {
    const entry: Data = choice && typeof choice === "object" ? (choice as Data) : { [labelAttr]: choice };
    const own = entry[valueAttr ?? "value"];
    const [value, label] = config.inverted
      ? [choice, key]
      : [(valueAttr || Array.isArray(choices) ? own : key) ?? key, entry[labelAttr]];
    return { value: String(value), label: translate(label), entry };
  });
  if (config.sort) options.sort((a, b) => a.label.localeCompare(b.label, G.game.i18n.lang));
  if (typeof blank === "string") options.unshift({ value: "", label: translate(blank), entry: {} });
  const result: HTMLElement[] = [];
  const groups = new Map<unknown, HTMLElement>();
  for (const { value, label, entry } of options) {
    const option = el(
      "option",
      { value, selected: chosen.includes(value) || !!entry.selected, disabled: !!entry.disabled },
      label,
    );
    if (entry.group && !groups.has(entry.group))
      groups.set(entry.group, el("optgroup", { label: translate(entry.group) }));
    const group = groups.get(entry.group);
    if (group) group.append(option);
    else result.push(option);
  }
  return [...result, ...groups.values()];
}

export function isField(field: unknown, name: string): boolean {
  const fields = G.foundry.data.fields;
  const cls = name in fields ? fields[name] : undefined;
  return cls !== undefined && field instanceof cls;
}

const hasFormSupport = (field: unknown): boolean =>
  ["BooleanField", "NumberField", "StringField"].some((name) => isField(field, name));

export function toInput(field: Field, given: InputConfig = {}): HTMLElement {
  if (!hasFormSupport(field))
    fault(`The practice table has no form input for the field "${field.fieldPath}".`);
  const config = { name: field.fieldPath, ...given };
  const value = config.value === undefined ? field.getInitialValue({}) : config.value;
  const text = value == null ? "" : String(value);
  const common = commonAttributes(config);
  const isNumber = isField(field, "NumberField");
  const listed = config.options ?? config.choices ?? field.choices;
  const choices: unknown = typeof listed === "function" ? listed() : listed;
  if (isField(field, "BooleanField")) return el("input", { type: "checkbox", ...common, checked: !!value });
  if (choices) {
    const plain = Array.isArray(choices) && typeof choices[0] !== "object";
    const entries = plain ? choices.map((choice: unknown) => ({ value: choice, label: choice })) : choices;
    const blank = config.blank ?? (field.blank || field.nullable || !field.required ? "" : false);
    const options = optionElements(entries, { ...config, blank, selected: text });
    return el("select", { ...common, "data-dtype": isNumber && "Number" }, ...options);
  }
  if (isNumber) {
    const { min = field.min, max = field.max, step = field.step ?? (field.integer ? 1 : "any") } = config;
    return el("input", { type: "number", ...common, value: text, min, max, step });
  }
  if (isField(field, "HTMLField") || config.elementType === "prose-mirror") {
    return withHTML(
      el("prose-mirror", { ...common, value: text, toggled: !!config.toggled }),
      config.enriched ?? "",
    );
  }
  if (config.elementType === "textarea") return el("textarea", common, text);
  return el("input", { type: "text", ...common, value: text });
}

/** The label points at its input only when there is an id or a rootId, as in Foundry. */
export function toFormGroup(field: Field, group: GroupConfig = {}, config: InputConfig = {}): HTMLElement {
  const { label = field.label || field.fieldPath, hint = field.hint, units, rootId } = group;
  const id = config.id ?? (rootId && `${rootId}-${config.name ?? field.fieldPath}`);
  const text = (value: string): string => (group.localize ? localize(value) : value);
  return el(
    "div",
    {
      class: classes("form-group", group.stacked && "stacked", ...[group.classes].flat()),
      hidden: !!group.hidden,
    },
    el("label", { for: id }, text(label), units && el("span", { class: "units" }, ` (${localize(units)})`)),
    el(
      "div",
      { class: "form-fields" },
      group.input ?? toInput(field, { localize: group.localize, ...config, id }),
    ),
    hint && el("p", { class: "hint" }, text(hint)),
  );
}

/** Fields know nothing of the page until there is one. */
export function addFormSupport(): void {
  const { DataField } = G.foundry.data.fields;
  if (!DataField) return;
  Object.assign(DataField.prototype as object, {
    toInput(this: Field, config?: InputConfig) {
      return toInput(this, config);
    },
    toFormGroup(this: Field, group?: GroupConfig, config?: InputConfig) {
      return toFormGroup(this, group, config);
    },
  });
  Object.defineProperty(DataField, "hasFormSupport", {
    get(this: { prototype: object }) {
      return hasFormSupport(Object.create(this.prototype));
    },
  });
}
