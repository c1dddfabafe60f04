import { fold } from "../../rules/text.ts";
import { inEveryLanguage } from "./phrases.ts";

/** Words as they are looked up: no case, accents, spaces or punctuation. */
export function wordKey(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}✓✔]/gu, "");
}

export type Lexicon<T> = (text: string) => T | undefined;

/** Knows each id by itself, by its label in every language, and by its synonyms, which commas separate. */
export function lexicon<T extends string>(
  ids: readonly T[],
  label: ((id: T) => string) | null,
  synonyms: Partial<Record<string, string>> = {},
): Lexicon<T> {
  const words = new Map<string, T>();
  for (const id of ids)
    for (const word of synonyms[id]?.split(",").filter(Boolean) ?? []) words.set(wordKey(word), id);
  for (const id of ids) {
    for (const word of [id, ...(label ? inEveryLanguage(label(id)) : [])]) words.set(wordKey(word), id);
  }
  return (text) => (text.length > 80 ? undefined : words.get(wordKey(text)));
}
