import type { RuleSetId } from "../../rules/roll.ts";
import { readField } from "./columns.ts";
import { Reading } from "./context.ts";
import { isSafeMarkup, toText } from "./description.ts";
import { belongsTo, blankSpell, type ColumnId, describedAs, type Fields } from "./fields.ts";
import { columnLetter, isError, isPlaceholder, type Line, textOf, tidy, unguard } from "./grid.ts";
import type { Column } from "./layout.ts";
import { excerpt } from "./phrases.ts";
import { Refusal, type Session } from "./session.ts";
import { isNone } from "./vocabulary.ts";

/** A reason or a note. `column` is the title in the file, or blank if it is about the whole row. */
export interface Remark {
  column: string;
  message: string;
}

export interface Row {
  sheet: string;
  row: number;
  name: string;
  ruleSet: RuleSetId | null;
  /** Only the fields that the file has. */
  fields: Partial<Fields>;
  /** The file says how the description is formatted, and not only what it says. */
  formatted: boolean;
  /** Its duration is empty, and so follows from what the spell does. */
  untimed: boolean;
  problems: Remark[];
  notes: Remark[];
}

/** Longer than any sane value; it also keeps the patterns that read a cell from running long. */
const MAX_VALUE = 4000;
function isUnbounded(id: ColumnId): boolean {
  const described = describedAs(id);
  return (
    id === "img" || described?.type === "html" || (described?.type === "text" && Boolean(described.lines))
  );
}

export function cellText(line: Line, column: Column | undefined): string {
  const text = column ? textOf(line.cells[column.index]) : "";
  return isPlaceholder(text) ? "" : unguard(text);
}

function isRequired(id: ColumnId, ruleSet: RuleSetId): boolean {
  return id === "name" || Boolean(describedAs(id, ruleSet)?.required);
}

function readCell(id: ColumnId, line: Line, column: Column, reading: Reading): Partial<Fields> {
  const cell = line.cells[column.index];
  const { text, ruleSet } = reading;
  if (!belongsTo(ruleSet, id)) {
    if (text && !isNone(text)) reading.note("MAGIA.Spreadsheet.Note.otherRuleSet");
    return {};
  }
  if (isError(textOf(cell))) throw reading.refuse("MAGIA.Spreadsheet.Cell.error");
  if (typeof cell === "object" && cell.type === "date") throw reading.refuse("MAGIA.Spreadsheet.Cell.date");
  if (/\ufffd|[ÃĂ][\u00a1-\u00bf]/.test(text)) reading.note("MAGIA.Spreadsheet.Note.garbled");
  if (id === "markup" || id === "ruleSet") return {};
  if (text.length > MAX_VALUE && !isUnbounded(id)) {
    throw reading.refuse("MAGIA.Spreadsheet.Cell.long", { max: MAX_VALUE });
  }
  if (text) return readField(id, reading);
  if (isRequired(id, ruleSet)) throw reading.refuse("MAGIA.Spreadsheet.Cell.empty");
  // An empty cell clears its field, but a spell keeps its identity and its icon.
  return id === "key" || id === "img" ? {} : { [id]: blankSpell(ruleSet)[id] };
}

/** The formatted description counts only while it says the same as the plain one, which people edit. */
function takeMarkup(row: Row, line: Line, columns: Column[], session: Session): void {
  const column = columns.find(({ id }) => id === "markup");
  const markup = cellText(line, column);
  if (!column || !markup) return;
  const note = (key: string): void =>
    void row.notes.push({ column: column.title, message: session.say(key) });
  const { description } = row.fields;
  if (description !== undefined && toText(description) !== tidy(toText(markup)))
    note("MAGIA.Spreadsheet.Note.edited");
  else if (!isSafeMarkup(markup)) note("MAGIA.Spreadsheet.Note.markup");
  else Object.assign(row, { formatted: true, fields: { ...row.fields, description: markup } });
}

export function emptyRow(sheet: string, line: Line, columns: Column[]): Row {
  const name = cellText(
    line,
    columns.find(({ id }) => id === "name"),
  );
  return {
    sheet,
    row: line.row,
    name,
    ruleSet: null,
    fields: {},
    formatted: false,
    untimed: false,
    problems: [],
    notes: [],
  };
}

/** Fills in a row from its cells, with every problem that it has and not only the first. */
export function readRow(row: Row, ruleSet: RuleSetId, line: Line, columns: Column[], session: Session): void {
  row.ruleSet = ruleSet;
  for (const column of columns) {
    const { id, title, unit } = column;
    if (!id) continue;
    const exact = typeof line.cells[column.index] === "object";
    const reading = new Reading(session, ruleSet, cellText(line, column), { id, title, unit, exact });
    try {
      Object.assign(row.fields, readCell(id, line, column, reading));
      row.notes.push(...reading.notes.map((message) => ({ column: title, message })));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      row.problems.push({ column: title, message: error.message });
    }
  }
  const isBlank = (wanted: ColumnId): boolean =>
    columns.some((column) => column.id === wanted && !cellText(line, column));
  row.untimed = isBlank("duration");
  // A delivery that the file leaves open is treated as one that it does not have.
  if (isBlank("delivery")) delete row.fields.delivery;
  takeMarkup(row, line, columns, session);
}

/** More cells than titles means that a delimiter inside a cell has shifted the rest. */
export function overflow(line: Line, width: number, session: Session): Remark[] {
  const index = line.cells.findIndex((cell, at) => at >= width && textOf(cell));
  if (index < 0) return [];
  const message = session.say("MAGIA.Spreadsheet.Cell.overflow", {
    value: excerpt(textOf(line.cells[index])),
  });
  return [{ column: columnLetter(index), message }];
}
