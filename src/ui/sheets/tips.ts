import { t } from "../../foundry/i18n.ts";
import { type RollSpec, type RuleSet, sum, term, type Term } from "../../rules/roll.ts";
import { formulaText, signed, termName } from "../../words/format.ts";

/** How a number comes about, shown in Foundry's tooltip. `id` is unique within its sheet. */
export interface Tip {
  id: string;
  title: string;
  rows: { name: string; value: string }[];
  note: string;
}

/** A derived number with its explanation, as parts/figure.hbs draws it. */
export interface Figure {
  label: string;
  text: string;
  tip: Tip;
}

/** A part of a sum that goes by a name that is already translated. */
export function part(name: string, value: number): Term {
  return term("", value, name);
}

export function attributePart(key: string, value: number): Term {
  return term(`MAGIA.Attribute.${key}`, value);
}

export function basePart(value: number): Term {
  return term("MAGIA.Sheet.Why.base", value);
}

export function diceText(count: number): string {
  return t("MAGIA.Sheet.dice", { n: count });
}

export function signedDice(count: number): string {
  return t("MAGIA.Sheet.dice", { n: signed(count) });
}

export function noteTip(id: string, title: string, note: string): Tip {
  return { id, title, rows: [], note };
}

/** Whatever the terms leave unexplained, such as a module's effect or a lower limit, gets a row too. */
export function sumFigure(id: string, label: string, total: number, terms: Term[], note = ""): Figure {
  const rest = total - sum(terms);
  const rows = [...terms, ...(rest ? [term("MAGIA.Sheet.Why.other", rest)] : [])].map((each, index) => ({
    name: termName(each),
    value: index === 0 && each.value >= 0 ? String(each.value) : signed(each.value),
  }));
  const text = total < 0 ? signed(total) : String(total);
  return { label, text, tip: { id, title: `${label}: ${text}`, rows, note } };
}

/** A roll as it would be made now: "3D+4" or "1d20+5". */
export function rollFigure(id: string, label: string, rules: RuleSet, roll: RollSpec, note = ""): Figure {
  const bonus = sum(roll.bonus);
  const dice = roll.dice.length > 0 ? diceText(rules.diceCount(roll.dice)) : formulaText(`1d${rules.faces}`);
  const text = bonus ? `${dice}${signed(bonus)}` : dice;
  const rows = [
    ...roll.dice.map((each, index) => ({
      name: termName(each),
      value: index === 0 ? diceText(each.value) : signedDice(each.value),
    })),
    ...roll.bonus.map((each) => ({ name: termName(each), value: signed(each.value) })),
  ];
  const capped = roll.dice.length > 0 && rules.diceCount(roll.dice) !== sum(roll.dice);
  const notes = [capped ? t("MAGIA.Sheet.Why.diceLimit") : "", note].filter(Boolean);
  return { label, text, tip: { id, title: `${label}: ${text}`, rows, note: notes.join(" ") } };
}
