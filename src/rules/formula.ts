import { LIMITS } from "./limits.ts";

export type FormulaProblem = "syntax" | "limit";
export type ParsedFormula = { formula: string; problem: null } | { formula: null; problem: FormulaProblem };

const TOKEN = /(\d*)d(\d*)(x?)|\d+|@[a-z]+|[-+*/()]/gy;

/**
 * Checks a formula and writes it as Foundry reads it: `2k6 + 1` is `2d6+1`, and `1D` is `1d6`.
 * It may hold dice, whole numbers, + - * / ( ), and `@name` for each of the `attributes`. Blank stays blank.
 */
export function parseFormula(text: string, attributes: readonly string[] = []): ParsedFormula {
  const fail = (problem: FormulaProblem): ParsedFormula => ({ formula: null, problem });
  if (text.length > LIMITS.formulaLength) return fail("limit");
  if (/\d\s+\d/.test(text)) return fail("syntax");
  const source = text.toLowerCase().replace(/\s/g, "").replace(/[−–]/g, "-").replace(/k/g, "d");
  const tokens = [...source.replace(/^\+(?=.)/, "").matchAll(TOKEN)];
  if (tokens.map(([token]) => token).join("") !== source.replace(/^\+(?=.)/, "")) return fail("syntax");

  let formula = "";
  let dice = 0;
  let depth = 0;
  let wantsValue = true;
  for (const [token, count, faces, explodes] of tokens) {
    const startsValue = !"+-*/)".includes(token);
    if (startsValue !== wantsValue) return fail("syntax");
    wantsValue = "+-*/(".includes(token);
    depth += Number(token === "(") - Number(token === ")");
    if (depth < 0 || (token.startsWith("@") && !attributes.includes(token.slice(1)))) return fail("syntax");
    if (count === undefined) {
      if (Number(token) > LIMITS.amount) return fail("limit");
      formula += /^\d/.test(token) ? Number(token) : token;
      continue;
    }
    const sides = Number(faces || 6);
    if ((!count && !faces) || sides < (explodes ? 2 : 1)) return fail("syntax");
    dice += Number(count || 1);
    if (dice > LIMITS.formulaDice || sides > LIMITS.formulaFaces) return fail("limit");
    formula += `${Number(count || 1)}d${sides}${explodes}`;
  }
  if (depth > 0 || (wantsValue && formula) || /\/0(?![\dd])/.test(formula)) return fail("syntax");
  return { formula, problem: null };
}

/** Puts a caster's numbers in the place of each `@name`. */
export function fillFormula(formula: string, values: Record<string, number>): string {
  return formula.replace(/@([a-z]+)/g, (_, name: string) => {
    const value = values[name] ?? 0;
    return value < 0 ? `(0${value})` : String(value);
  });
}
