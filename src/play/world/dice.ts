import type { Amount } from "../../data/card.ts";
import { fillFormula, parseFormula, rangeOf } from "../../rules/formula.ts";
import { clamp, LIMITS } from "../../rules/limits.ts";
import { FORMULA_PROBLEMS } from "../../rules/spell.ts";
import { Refusal } from "./refusal.ts";

export interface Formula {
  kind: string;
  formula: string;
}

function facesOf(roll: Roll): number[] {
  return roll.dice.flatMap((die) => die.results.map(({ result }) => result));
}

/** Throws the dice of a test. With no dice the bonus is the whole roll. Nobody types in the faces of a `blind` one. */
export async function rollDice(
  dice: number,
  faces: number,
  bonus: number,
  blind = false,
): Promise<{ roll: Roll; faces: number[] }> {
  const roll = new Roll(`${dice > 0 ? `${dice}d${faces}` : 0} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`);
  await roll.evaluate({ allowInteractive: !blind });
  return { roll, faces: facesOf(roll) };
}

/** A formula as Foundry will roll it. It is checked first, so that no user's text reaches Foundry's parser. */
export function readyFormula(text: string, values: Record<string, number> = {}): string {
  const { formula, problem } = parseFormula(text, Object.keys(values));
  if (formula === null) throw new Refusal(FORMULA_PROBLEMS[problem], { ...LIMITS, value: text });
  const filled = fillFormula(formula, values);
  if (filled && !rangeOf(filled)) throw new Refusal("MAGIA.Problem.division", { value: text });
  return filled;
}

/** Rolls damage, healing and the like: whole, and never below 0. A plain number needs no roll. */
export async function rollAmounts(
  formulas: Formula[],
  values: Record<string, number> = {},
  blind = false,
): Promise<{ amounts: Amount[]; rolls: Roll[] }> {
  const amounts: Amount[] = [];
  const rolls: Roll[] = [];
  for (const { kind, formula: text } of formulas) {
    const formula = readyFormula(text, values);
    if (!formula) continue;
    const roll = await new Roll(formula).evaluate({ allowInteractive: !blind });

    amounts.push({
      kind,
      formula,
      faces: facesOf(roll),
      total: clamp(Math.floor(roll.total), 0, LIMITS.amount),
    });
    if (roll.dice.length > 0) rolls.push(roll);
  }
  return { amounts, rolls };
}
