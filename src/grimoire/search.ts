import { fold } from "../rules/text.ts";

/** Folded once, so that a keystroke only compares. `foldedText` holds the name too. */
export interface Searchable {
  foldedName: string;
  foldedText: string;
}

/**
 * What holds every word of the query: first the names that start with it, then the other names,
 * then the matches by type. Each group keeps the order that it came in.
 */
export function search<T extends Searchable>(all: readonly T[], query: string): readonly T[] {
  const phrase = fold(query);
  if (!phrase) return all;
  const words = [...new Set(phrase.split(" "))];
  const holdsAll = (text: string): boolean => words.every((word) => text.includes(word));
  const leading: T[] = [];
  const named: T[] = [];
  const others: T[] = [];
  for (const each of all) {
    if (!holdsAll(each.foldedText)) continue;
    if (each.foldedName.startsWith(phrase)) leading.push(each);
    else (holdsAll(each.foldedName) ? named : others).push(each);
  }
  return leading.concat(named, others);
}
