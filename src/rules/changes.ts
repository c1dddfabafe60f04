import { Registry } from "./registry.ts";
import type { RuleSetId } from "./roll.ts";

/** One effect of a spell, as it is stored. `value` is text; its kind says how it is read. */
export interface Change {
  kind: string;
  value: string;
}

/** A closed list of values. */
export interface Choice<Value extends string = string> {
  values: readonly Value[];
  /** The translation key of a value's name. */
  label: (value: string) => string;
  /** What else people write for each value in a spreadsheet, separated by commas. */
  synonyms?: Record<string, string>;
}

/** How an effect's value is entered. A choice's `problem` is the translation key for a value that it lacks. */
export type ChangeInput = { type: "formula" | "modifier" } | ({ type: "choice"; problem: string } & Choice);

/** How one kind of effect is written. `EffectKind` adds what it does. */
export interface ChangeKind {
  id: string;
  /** The translation key of its name. */
  label: string;
  synonyms?: string;
  input: ChangeInput;
  /** When it acts: as the spell lands, for as long as the spell lasts, or at the start of each of the bearer's turns. */
  timing: "once" | "lasting" | "turn";
  /** A field of the spell holds it, so it is not offered among the spell's `changes`. */
  isField?: boolean;
}

export const changeKinds = new Registry<ChangeKind>();

export function offeredChangeKinds(ruleSet: RuleSetId): ChangeKind[] {
  return changeKinds.of(ruleSet).filter(({ isField }) => !isField);
}

/** Whether it stays on its bearer after the spell has landed. */
export function lasts(ruleSet: RuleSetId, { kind }: Change): boolean {
  return changeKinds.get(ruleSet, kind)?.timing !== "once";
}

/** Reads a modifier such as `+2` or `−1`; null if it is no whole number. */
export function parseModifier(value: string): number | null {
  const text = value.replace(/[−–]/, "-").replace(/\s/g, "");
  return /^[+-]?\d+$/.test(text) ? Number(text) : null;
}
