import { DAMAGE_TYPE_CHOICE, OCCASION_CHOICE, RECIPIENT_CHOICE } from "../../data/choices.ts";
import { type Change, changeKinds, parseMetresValue, parseModifier } from "../../rules/changes.ts";
import { parseFormula } from "../../rules/formula.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { RuleSetId } from "../../rules/roll.ts";
import { RULE_SETS } from "../../rules/rule-sets.ts";
import { formulaProblem, SPELL_VARIABLES } from "../../rules/spell.ts";
import type { Reading, Style } from "./context.ts";
import type { Fields } from "./fields.ts";
import { isRange, spellOut } from "./formula-forms.ts";
import { checkWhole, parseNumber } from "./numbers.ts";
import { excerpt, phrase } from "./phrases.ts";
import { CHANGE, isNone, STATUS, vocabularyOf } from "./vocabulary.ts";

/** `2k6 + INT` is `2d6+@int`. */
export function readFormula(reading: Reading, text = reading.text): string {
  const rules = RULE_SETS[reading.ruleSet];
  const named = spellOut(text, reading.ruleSet);
  const number = parseNumber(named, reading);
  if (number !== null) return String(checkWhole(number, 0, LIMITS.amount, reading));
  if (isRange(named)) throw reading.refuse("MAGIA.Problem.formula", { value: excerpt(text) });
  const [problem] = formulaProblem(rules, "", named, SPELL_VARIABLES);
  if (problem) throw reading.refuse(problem.key, { ...LIMITS, value: excerpt(text) });
  return parseFormula(named, [...rules.attributes, ...SPELL_VARIABLES]).formula ?? named;
}

export function writeFormula(formula: string, ruleSet: RuleSetId): string {
  const written =
    parseFormula(formula, [...RULE_SETS[ruleSet].attributes, ...SPELL_VARIABLES]).formula ?? formula;
  return /^\d+[-/]\d+$/.test(written) ? `(${written})` : written;
}

/** What may follow an effect, each in its own square brackets: "Daño: 1d6 [Fuego] [Quien lo lanza] [Con pifia]". */
function readChange(text: string, reading: Reading): Change {
  const [effect = "", ...remarks] = text
    .split(/[[\]]/)
    .map((part) => part.trim())
    .filter(Boolean);
  const change = readEffect(effect, reading);
  const { qualifier } = changeKinds.get(reading.ruleSet, change.kind) ?? {};
  for (const remark of remarks) {
    const on = vocabularyOf(RECIPIENT_CHOICE).find(remark);
    const when = vocabularyOf(OCCASION_CHOICE).find(remark);
    if (on) change.on = on;
    else if (when) change.when = when;
    else if (qualifier === "skill") change.type = remark;
    else if (qualifier) change.type = reading.choose(vocabularyOf(DAMAGE_TYPE_CHOICE), remark);
    else throw reading.refuse("MAGIA.Spreadsheet.Cell.effect", { value: excerpt(text) });
  }
  return { on: "target", when: "hit", type: "", ...change };
}

/** "Agilidad +2", "+2 Agilidad", "Daño por turno: 1d6", "Estado: Dormido", or just "Dormido". */
function readEffect(text: string, reading: Reading): Change {
  const status = STATUS.find(text);
  if (status && !/\d/.test(text)) return { kind: "status", value: status };
  const parts =
    /^(?<name>[^:]+):(?<amount>.*)$/.exec(text) ??
    /^(?<amount>[+\-−–] ?\d+) (?<name>.+)$/.exec(text) ??
    /^(?<name>[^\d+\-−–]+)(?<amount>.+)$/.exec(text);
  const kind = CHANGE[reading.ruleSet].find(parts?.groups?.name ?? "");
  const amount = parts?.groups?.amount?.trim();
  const unknown = (): Error => reading.refuse("MAGIA.Spreadsheet.Cell.effect", { value: excerpt(text) });
  if (!kind || !amount) throw unknown();
  const input = changeKinds.get(reading.ruleSet, kind)?.input;
  if (input?.type === "choice") return { kind, value: reading.choose(vocabularyOf(input), amount) };
  if (input?.type === "metres") {
    if (parseMetresValue(amount) === null) throw unknown();
    return { kind, value: amount };
  }
  if (input?.type !== "modifier") {
    const value = readFormula(reading, amount);
    if (!value) throw unknown();
    return { kind, value };
  }
  const modifier = parseModifier(amount);
  if (modifier === null || Math.abs(modifier) > LIMITS.modifier) {
    throw reading.refuse("MAGIA.Problem.modifier", { ...LIMITS, value: excerpt(amount) });
  }
  return { kind, value: amount.replace(/[−–]/, "-").replace(/\s/g, "") };
}

export function readChanges(reading: Reading): Change[] {
  if (isNone(reading.text)) return [];
  const parts = reading.text.split(/[|;\n]|,(?!\d)/).map((part) => part.trim());
  const listed = parts.filter(Boolean);
  if (listed.length > LIMITS.changes)
    throw reading.refuse("MAGIA.Problem.changes", { ...LIMITS, value: listed.length });
  return listed.map((part) => readChange(part, reading));
}

/** A modifier that is stored without its sign is written after a colon, so that it comes back the same. */
export function writeChanges(changes: Change[], { language, ruleSet }: Style): string {
  const write = ({ kind, value }: Change): string => {
    const name = phrase(language, CHANGE[ruleSet].label(kind));
    const input = changeKinds.get(ruleSet, kind)?.input;
    if (input?.type === "choice")
      return `${name}: ${input.values.includes(value) ? phrase(language, input.label(value)) : value}`;
    if (input?.type === "metres") return `${name}: ${value}`;
    if (input?.type !== "modifier") return `${name}: ${writeFormula(value, ruleSet)}`;
    return /^[+\-−–]/.test(value) ? `${name} ${value}` : `${name}: ${value}`;
  };
  const remarks = ({ kind, type, on = "target", when = "hit" }: Change): string[] =>
    [
      type &&
        (changeKinds.get(ruleSet, kind)?.qualifier === "skill"
          ? type
          : phrase(language, DAMAGE_TYPE_CHOICE.label(type))),
      on !== "target" && phrase(language, RECIPIENT_CHOICE.label(on)),
      when !== "hit" && phrase(language, OCCASION_CHOICE.label(when)),
    ].flatMap((remark) => (remark ? `[${remark}]` : []));
  return changes.map((change) => [write(change), ...remarks(change)].join(" ")).join(" | ");
}

/** "2 × Lobo [Actor.abc] | Espada [Item.def]". A backslash keeps a name's own bars and brackets. */
export function readSummons(reading: Reading): Fields["summons"] {
  if (isNone(reading.text)) return [];
  const parts = (reading.text.match(/(?:\\.|[^|\\])+/gs) ?? []).map((part) => part.trim()).filter(Boolean);
  const summons = parts.map((part) => {
    const [counted = "", count = "1"] = /^(\d+)(?: ?[×x*](?= |$)|×| )/.exec(part) ?? [];
    const [linked = "", uuid = ""] = /(?<!\\)\[([\w.-]*)\]$/.exec(part) ?? [];
    const name = part
      .slice(counted.length, part.length - linked.length)
      .trim()
      .replace(/\\(.)/gs, "$1");
    return { uuid, name, count: checkWhole(Number(count), 1, LIMITS.summons, reading) };
  });
  const total = summons.reduce((sum, { count }) => sum + count, 0);
  if (total > LIMITS.summons) throw reading.refuse("MAGIA.Problem.summons", { ...LIMITS, value: total });
  return summons;
}

export function writeSummons(summons: Fields["summons"]): string {
  const write = ({ uuid, name, count }: Fields["summons"][number]): string =>
    [`${count} ×`, name.replace(/[\\|[\]]/g, "\\$&"), uuid && `[${uuid}]`].filter(Boolean).join(" ");
  return summons.map(write).join(" | ");
}
