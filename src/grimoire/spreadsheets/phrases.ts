import en from "../../../lang/en.json" with { type: "json" };
import es from "../../../lang/es.json" with { type: "json" };
import sk from "../../../lang/sk.json" with { type: "json" };
import { fillIn, type Language, LANGUAGES, type Values } from "../../rules/languages.ts";

function flatten(node: unknown, path: string): [string, string][] {
  if (typeof node === "string") return [[path, node]];
  if (typeof node !== "object" || node === null) return [];
  return Object.entries(node).flatMap(([key, child]) => flatten(child, path ? `${path}.${key}` : key));
}

/** A client loads one language, but a file may be in any of the three. */
const PHRASES = { en: new Map(flatten(en, "")), es: new Map(flatten(es, "")), sk: new Map(flatten(sk, "")) };

export function hasPhrase(key: string): boolean {
  return PHRASES.en.has(key);
}

export function phrase(language: Language, key: string, values: Values = {}): string {
  return fillIn(PHRASES[language].get(key) ?? key, values);
}

export function inEveryLanguage(key: string): string[] {
  return LANGUAGES.map((language) => phrase(language, key));
}

/** Cuts a cell short, so that a message that quotes it stays readable. */
export function excerpt(text: string, length = 60): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
