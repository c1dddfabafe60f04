import { fault, report } from "../common/faults.ts";
import type { DataField } from "../common/field.ts";
import { type DataModel, EmbeddedDataField } from "../common/model.ts";
import { SchemaField } from "../common/nested-fields.ts";
import { type Data, getProperty, isPlain } from "../common/objects.ts";
import { isV14 } from "../common/release.ts";
import { game } from "./state.ts";

/** Adds one file's strings, whose keys may be dotted. Within a file, a key is a string or a group, never both. */
function addStrings(
  target: Data,
  strings: Data,
  file: string,
  seen = new Map<string, string>(),
  at = "",
): void {
  for (const [key, value] of Object.entries(strings)) {
    const dot = key.indexOf(".");
    const head = dot < 0 ? key : key.slice(0, dot);
    const inner = dot < 0 ? value : { [key.slice(dot + 1)]: value };
    const kind = isPlain(inner) ? "group" : "string";
    const path = at + head;
    if ((seen.get(path) ?? kind) !== kind) report(`${file} defines both "${path}" and keys below it`);
    seen.set(path, kind);
    if (!isPlain(inner)) target[head] = inner;
    else
      addStrings(isPlain(target[head]) ? target[head] : (target[head] = {}), inner, file, seen, `${path}.`);
  }
}

export class Localization {
  translations: Data = {};
  _fallback: Data = {};
  #loaded = false;

  constructor(public lang: string) {}

  _load(files: { lang: string; path: string; strings: Data }[]): void {
    for (const { lang, path, strings } of files) {
      addStrings(lang === this.lang ? this.translations : this._fallback, strings, path);
    }
    this.#loaded = true;
  }

  #find(key: string, fallback = true): string | undefined {
    if (!this.#loaded) fault(`"${key}" is localised before i18nInit, when Foundry still returns the key`);
    const found = [this.translations, fallback && this._fallback].map((strings) => getProperty(strings, key));
    return found.find((value) => typeof value === "string");
  }

  has(key: string, fallback = true): boolean {
    return this.#find(key, fallback) !== undefined;
  }

  localize(key: string, data?: Data): string {
    return data && isV14() ? this.format(key, data) : (this.#find(key) ?? key);
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  static localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    labelFields(
      model.schema,
      prefixes.map((prefix) => `${prefix}.FIELDS`),
    );
  }
}

function labelFields(field: DataField, groups: string[]): void {
  for (const group of groups) {
    for (const part of ["label", "hint"] as const) {
      if (game.i18n.has(`${group}.${part}`)) field[part] = game.i18n.localize(`${group}.${part}`);
    }
  }
  const own = field instanceof EmbeddedDataField ? field.model.LOCALIZATION_PREFIXES : [];
  const all = [...own.map((prefix) => `${prefix}.FIELDS`), ...groups];
  const { element } = field as { element?: DataField };
  for (const inner of field instanceof SchemaField ? field.values() : element ? [element] : []) {
    labelFields(
      inner,
      all.map((group) => `${group}.${inner.name}`),
    );
  }
}
