// The Handlebars helpers that both v13 and v14 offer, and no others.
import Handlebars from "handlebars";
import { fault } from "../common/faults.ts";
import { el, withHTML } from "./dom.ts";
import { localize } from "./globals.ts";
import { commonAttributes, optionElements, toFormGroup, toInput } from "./inputs.ts";
import type { GroupConfig, InputConfig } from "./inputs.ts";
import type { Data, Field } from "./world.ts";

type Safe = Handlebars.SafeString;
type Hash<T> = { hash: T };

const safe = (...elements: HTMLElement[]): Safe =>
  new Handlebars.SafeString(elements.map((element) => element.outerHTML).join(""));

const needField = (field: Field | undefined, helper: string): Field =>
  field ?? fault(`{{${helper}}} was given a field that does not exist.`);

const helpers = {
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  // The result is not escaped, so user text must not pass through it.
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  object: ({ hash }: Hash<Data>) => hash,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),

  localize(key: unknown, { hash }: Hash<Data>): string {
    return key == null ? "" : localize(String(key), Object.keys(hash).length ? hash : undefined);
  },

  numberFormat(value: unknown, { hash }: Hash<{ decimals?: number; sign?: boolean }>): string {
    const number = parseFloat(String(value));
    return (hash.sign && number >= 0 ? "+" : "") + number.toFixed(hash.decimals ?? 0);
  },

  numberInput(value: number | null, { hash }: Hash<InputConfig & { class?: string }>): Safe {
    const { min, max, step = "any" } = hash;
    return safe(
      el("input", { type: "number", ...commonAttributes(hash), class: hash.class, value, min, max, step }),
    );
  },

  radioBoxes(name: string, choices: Record<string, string>, { hash }: Hash<Data>): Safe {
    const boxes = Object.entries(choices).map(([value, label]) => {
      const input = el("input", { type: "radio", name, value, checked: String(hash.checked) === value });
      return el("label", { class: "checkbox" }, input, ` ${hash.localize ? localize(label) : label}`);
    });
    return safe(...boxes);
  },

  selectOptions: (choices: unknown, { hash }: Hash<InputConfig>) => safe(...optionElements(choices, hash)),

  formInput: (field: Field | undefined, { hash }: Hash<InputConfig>) =>
    safe(toInput(needField(field, "formInput"), hash)),

  formGroup(field: Field | undefined, { hash }: Hash<InputConfig & GroupConfig>): Safe {
    return safe(toFormGroup(needField(field, "formGroup"), hash, { ...hash, classes: undefined }));
  },

  // Only the old FormApplication brings this to life: in an ApplicationV2 it is plain content.
  editor(content: string, { hash }: Hash<{ target: string }>): Safe {
    const body = withHTML(el("div", { class: "editor-content", "data-edit": hash.target }), content ?? "");
    return safe(el("div", { class: "editor" }, body));
  },
};

export function registerHelpers(): void {
  Handlebars.registerHelper(helpers as Handlebars.HelperDeclareSpec);
}
