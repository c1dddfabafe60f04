import type { Roll } from "./roll.ts";
import { Die, FunctionTerm, NumericTerm, OperatorTerm, type RollTerm, StringTerm } from "./terms.ts";

/** `wrap` makes a Roll of the terms inside parentheses. */
export function parse(formula: string, wrap: (terms: RollTerm[]) => Roll): RollTerm[] {
  let rest = formula.trim();
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match;
  };
  const fail = (): never => {
    throw new SyntaxError(`The formula "${formula}" cannot be parsed at "${rest}"`);
  };

  function operand(): RollTerm {
    const call = take(/^([a-z]\w*)?\(/i);
    if (call) {
      const inner = [wrap(expression())];
      while (call[1] && take(/^,/)) inner.push(wrap(expression()));
      return take(/^\)/) ? new FunctionTerm({ fn: call[1] ?? "", inner }) : fail();
    }
    const die = take(/^(\d*)d(\d+)([a-z][a-z\d<>=]*)?/i);
    if (die) {
      const modifiers = die[3]?.toLowerCase().match(/[a-z]+[^a-z]*/g) ?? [];
      return new Die({ number: Number(die[1] || 1), faces: Number(die[2]), modifiers: [...modifiers] });
    }
    const number = take(/^\d+(\.\d+)?(?![a-z])/i);
    if (number) return new NumericTerm({ number: Number(number[0]) });
    return new StringTerm({ term: (take(/^\w+/) ?? fail())[0] });
  }

  function expression(): RollTerm[] {
    const terms: RollTerm[] = [];
    let operator: string | undefined = "+";
    while (operator) {
      const signs = take(/^[-+\s]*/)?.[0] ?? "";
      const negative = signs.split("-").length % 2 === 0;
      const additive = operator === "+" || operator === "-";
      if (negative && additive) operator = operator === "+" ? "-" : "+";
      if (terms.length || operator === "-") terms.push(new OperatorTerm({ operator }));
      if (negative && !additive) terms.push(new OperatorTerm({ operator: "-" }));
      const term = operand();
      const flavor = take(/^\[([^\]]*)\]/);
      if (flavor) term.options.flavor = flavor[1];
      terms.push(term);
      operator = take(/^[-+*/%]/)?.[0];
    }
    return terms;
  }

  const terms = rest ? expression() : [];
  return rest ? fail() : terms;
}

/** Products first, then sums. */
export function totalOf(terms: RollTerm[]): number {
  let [sum, product, sign, operator] = [0, 0, 1, "+"];
  let expectsValue = true;
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      if (!expectsValue) operator = term.operator;
      else if (term.operator === "-") sign = -sign;
      expectsValue = true;
      continue;
    }
    if (!expectsValue) throw new Error("Two terms of a roll have no operator between them");
    const value = sign * Number(term.total);
    if (operator === "*") product *= value;
    else if (operator === "/") product /= value;
    else if (operator === "%") product %= value;
    else [sum, product] = [sum + product, operator === "-" ? -value : value];
    [sign, expectsValue] = [1, false];
  }
  if (expectsValue && terms.length) throw new Error("A roll cannot end with an operator");
  return sum + product;
}
