import { type Change, changeKinds, parseModifier } from "./changes.ts";
import { parseFormula } from "./formula.ts";
import { LIMITS } from "./limits.ts";
import type { RuleSet } from "./roll.ts";
import { type Span, spanSeconds } from "./time.ts";

/** Something wrong in a spell as written. `key` is a translation key, which takes `value` and the limits. */
export interface Problem {
  field: string;
  key: string;
  value: string;
}

export interface WrittenSpell {
  damage: string;
  healing: string;
  changes: Change[];
  summons: { count: number }[];
  spans: Record<string, Span>;
}

export const FORMULA_PROBLEMS = {
  syntax: "MAGIA.Problem.formula",
  limit: "MAGIA.Problem.formulaLimit",
} as const;

export function formulaProblem(rules: RuleSet, field: string, value: string): Problem[] {
  const { problem } = parseFormula(value, rules.attributes);
  return problem ? [{ field, value, key: FORMULA_PROBLEMS[problem] }] : [];
}

function changeProblem(rules: RuleSet, { kind, value }: Change, index: number): Problem[] {
  const field = `changes.${index}`;
  const input = changeKinds.get(rules.id, kind)?.input;
  switch (input?.type) {
    case "choice":
      return input.values.includes(value) ? [] : [{ field, value, key: input.problem }];
    case "modifier":
      if (Math.abs(parseModifier(value) ?? Infinity) <= LIMITS.modifier) return [];
      return [{ field, value, key: "MAGIA.Problem.modifier" }];
    default:
      return value ? formulaProblem(rules, field, value) : [{ field, value, key: "MAGIA.Problem.formula" }];
  }
}

export function spellProblems(rules: RuleSet, spell: WrittenSpell): Problem[] {
  const over = (field: string, value: number, limit: number, key: string): Problem[] =>
    value > limit ? [{ field, key, value: String(value) }] : [];
  const summoned = spell.summons.reduce((total, { count }) => total + count, 0);
  return [
    ...formulaProblem(rules, "damage", spell.damage),
    ...formulaProblem(rules, "healing", spell.healing),
    ...spell.changes.flatMap((change, index) => changeProblem(rules, change, index)),
    ...over("changes", spell.changes.length, LIMITS.changes, "MAGIA.Problem.changes"),
    ...over("summons", summoned, LIMITS.summons, "MAGIA.Problem.summons"),
    ...Object.entries(spell.spans).flatMap(([field, span]) =>
      over(field, spanSeconds(span, rules.roundSeconds) ?? 0, LIMITS.seconds, "MAGIA.Problem.time"),
    ),
  ];
}
