import type { RuleSetId } from "../../rules/roll.ts";
import { RULE_SET_IDS } from "../../rules/rule-sets.ts";
import { COLUMN_IDS, type ColumnId, onlyIn } from "./fields.ts";
import { type Cell, columnLetter, type Line, textOf } from "./grid.ts";
import { columnLabel, readHeader } from "./headers.ts";
import { lexicon, wordKey } from "./lexicon.ts";
import { excerpt } from "./phrases.ts";
import type { Session } from "./session.ts";
import { DELIVERY, RULE_SET, type Unit } from "./vocabulary.ts";

export interface Column {
  index: number;
  /** As the file has it. One that is missing or repeated is told apart by its letter. */
  title: string;
  id: ColumnId | null;
  unit?: Unit;
  /** Its title was not understood. */
  unknown: boolean;
  example: string;
}

const findField = lexicon(COLUMN_IDS, columnLabel);
/** People put a description under this title, and seldom a list of modifiers. */
const findEffect = lexicon(["effect"], null, { effect: "efecto, ucinok, efekt" });

function titles(header: Cell[]): string[] {
  const keys = header.map((cell) => wordKey(textOf(cell)));
  return header.map((cell, index) => {
    const title = excerpt(textOf(cell).replace(/\s+/g, " "), 80);
    const isUnique = title && keys.indexOf(keys[index] ?? "") === keys.lastIndexOf(keys[index] ?? "");
    return isUnique ? title : `${title} (${columnLetter(index)})`.trim();
  });
}

/** Two columns cannot hold the same field, and no spell can do without a name. */
function settle(columns: Column[], session: Session): void {
  for (const id of COLUMN_IDS) {
    const claims = columns.filter((column) => column.id === id);
    const filled = claims.filter(({ example }) => example);
    const needsName = id === "name" && claims.length === 0;
    if (claims.length < 2 && !needsName) continue;
    const rivals = needsName ? columns.filter((column) => !column.id) : filled;
    if (needsName && rivals.length === 0) throw session.refuse("MAGIA.Spreadsheet.File.noName");
    const text = session.say("MAGIA.Spreadsheet.Ask.column", { field: session.say(columnLabel(id)) });
    const choices = rivals.map(({ title, example }) => ({ value: title, label: `${title}: ${example}` }));
    const chosen =
      needsName || rivals.length > 1
        ? session.ask(`${id}Column`, text, choices)
        : (filled[0] ?? claims[0])?.title;
    for (const column of [...claims, ...rivals]) column.id = column.title === chosen ? id : null;
  }
}

/** What each column holds, by its title or as the user mapped it. Empty columns that say nothing are left out. */
export function mapColumns(
  header: Cell[],
  lines: Line[],
  mapping: Record<string, string>,
  session: Session,
): Column[] {
  const chosen = new Map(Object.entries(mapping).map(([title, field]) => [wordKey(title) || title, field]));
  const hasDescription = header.some((cell) => readHeader(textOf(cell))?.id === "description");
  const columns = titles(header).map((title, index): Column => {
    const text = textOf(header[index]);
    const known = !hasDescription && findEffect(text) ? { id: "description" as const } : readHeader(text);
    const field = chosen.get(wordKey(title) || title);
    if (field && !findField(field)) {
      throw session.refuse("MAGIA.Spreadsheet.File.mapping", {
        value: excerpt(field),
        choices: COLUMN_IDS.join(", "),
      });
    }
    const id = (field === undefined ? known?.id : findField(field)) ?? null;
    const unit = id === known?.id ? readHeader(text)?.unit : undefined;
    const example = textOf(lines.find(({ cells }) => textOf(cells[index]))?.cells[index]);
    return { index, title, id, unit, unknown: !known, example: excerpt(example, 40) };
  });
  const used = columns.filter(({ id, example }) => id ?? example);
  settle(used, session);
  return used;
}

/** Titles that either rule set's lists may use, though they lean one way. */
const HINTS: Record<RuleSetId, ColumnId[]> = { ysystem: ["difficulty"], d20: ["category", "rounds"] };
const SHARED: ColumnId[] = ["kind", "castingTime", "category", "rounds"];

function detect(ids: (ColumnId | null)[]): RuleSetId | undefined {
  const own = (ruleSet: RuleSetId): number =>
    onlyIn(ruleSet).filter((id) => ids.includes(id) && !SHARED.includes(id)).length;
  const hints = (ruleSet: RuleSetId): number => HINTS[ruleSet].filter((id) => ids.includes(id)).length;
  const [ysystem = 0, d20 = 0] = RULE_SET_IDS.map((ruleSet) => own(ruleSet) * 2 + hints(ruleSet));
  if (ysystem > d20 * 2) return "ysystem";
  return d20 > ysystem * 2 ? "d20" : undefined;
}

/** The rule set of the rows that do not state theirs; null while that is an open question. */
export function ruleSetOf(columns: Column[], session: Session): RuleSetId | null {
  const detected = detect(columns.map(({ id }) => id));
  const choices = RULE_SET_IDS.map((value) => ({ value, label: session.say(RULE_SET.label(value)) }));
  return detected ?? session.ask("ruleSet", session.say("MAGIA.Spreadsheet.Ask.ruleSet"), choices);
}

const COUNTERPARTS: Record<RuleSetId, Partial<Record<ColumnId, ColumnId>>> = {
  ysystem: { category: "kind", rounds: "castingTime" },
  d20: { kind: "category", castingTime: "rounds", range: "delivery" },
};

/** A title can mean another field in each rule set: a d20 "Typ" is its category, and "Dosah" may be its delivery. */
export function columnsFor(ruleSet: RuleSetId, columns: Column[], lines: Line[]): Column[] {
  return columns.map((column) => {
    const other = column.id && COUNTERPARTS[ruleSet][column.id];
    if (!other || columns.some(({ id }) => id === other)) return column;
    const isDelivery = ({ cells }: Line): boolean =>
      Boolean(DELIVERY.find(textOf(cells[column.index]).replace(/\d.*/s, "")));
    return other !== "delivery" || lines.some(isDelivery) ? { ...column, id: other } : column;
  });
}
