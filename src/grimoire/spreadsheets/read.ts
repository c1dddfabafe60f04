import { fold } from "../../rules/text.ts";
import type { Encoding } from "./encoding.ts";
import { filledCells, type Line, textOf } from "./grid.ts";
import { type Column, columnsFor, mapColumns, ruleSetOf } from "./layout.ts";
import { isOtherRow } from "./other-rows.ts";
import { excerpt } from "./phrases.ts";
import { cellText, emptyRow, overflow, readRow, type Row } from "./rows.ts";
import { FILE_LIMITS, type Question, type ReadOptions, Session } from "./session.ts";
import { readSheets, type Source } from "./source.ts";
import { findTables, type Table } from "./tables.ts";
import { RULE_SET } from "./vocabulary.ts";

/** A row or a worksheet that holds no spell. `row` is null for a whole worksheet. */
export interface Skipped {
  sheet: string;
  row: number | null;
  message: string;
}

export interface SpellList {
  rows: Row[];
  skipped: Skipped[];
  columns: Column[];
  /** With those that have been answered. */
  questions: Question[];
  /** What a text file was read as. */
  encoding: Encoding | null;
}

function skip(sheet: string, line: Line, session: Session): Skipped {
  const value = excerpt(filledCells(line).join(" · "));
  return { sheet, row: line.row, message: session.say("MAGIA.Spreadsheet.Skip.text", { value }) };
}

function readTable(table: Table, list: SpellList, options: ReadOptions, session: Session): void {
  const { sheet, header } = table;
  const columns = mapColumns(header, table.lines, options.columns ?? {}, session);
  const lines = table.lines.filter((line) => {
    const aside = isOtherRow(line, columns);
    if (aside) list.skipped.push(skip(sheet, line, session));
    return !aside;
  });
  if (list.rows.length + lines.length > FILE_LIMITS.rows) throw session.tooLong();
  const layouts = { ysystem: columnsFor("ysystem", columns, lines), d20: columnsFor("d20", columns, lines) };
  const stating = columns.find(({ id }) => id === "ruleSet");
  const isStated = lines.every((line) => cellText(line, stating));
  const usual = isStated ? null : ruleSetOf(columns, session);
  for (const column of usual ? layouts[usual] : columns) {
    if (list.columns.length > FILE_LIMITS.columns) throw session.tooWide();
    if (!list.columns.some(({ title }) => title === column.title)) list.columns.push(column);
  }

  const shortest = lines.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const width = Math.max(header.length, shortest);
  const isNamed = columns.some(({ id }) => id === "name");
  for (const line of lines) {
    const row = emptyRow(sheet, line, columns);
    const stated = cellText(line, stating);
    const ruleSet = stated ? RULE_SET.find(stated) : usual;
    row.problems.push(...overflow(line, header.length, session));
    // An empty last cell hides a shift, so a row that is longer than the others is pointed out.
    if (line.cells.length > width)
      row.notes.push({ column: "", message: session.say("MAGIA.Spreadsheet.Note.longer") });
    if (ruleSet && isNamed) readRow(row, ruleSet, line, layouts[ruleSet], session);
    else if (stating && stated && !ruleSet) {
      const values = { value: excerpt(textOf(line.cells[stating.index])), choices: "Ysystem, d20" };
      row.problems.push({
        column: stating.title,
        message: session.say("MAGIA.Spreadsheet.Cell.choice", values),
      });
    } else row.problems.push({ column: "", message: session.say("MAGIA.Spreadsheet.Cell.waiting") });
    list.rows.push(row);
  }
}

/** A row that repeats another exactly is passed over; one that contradicts it is refused. */
function dropRepeats(list: SpellList, session: Session): void {
  const [byKey, byName] = [new Map<string, Row>(), new Map<string, Row>()];
  list.rows = list.rows.filter((row) => {
    if (row.problems.length > 0) return true;
    const [key, name] = [`${row.ruleSet}:${row.fields.key}`, `${row.ruleSet}:${fold(row.name)}`];
    const namesake = byName.get(name);
    // Two spells may share a name if each has a key of its own.
    const twin =
      (row.fields.key ? byKey.get(key) : null) ?? (row.fields.key && namesake?.fields.key ? null : namesake);
    if (!twin) {
      byKey.set(key, row);
      byName.set(name, row);
      return true;
    }
    const place = { row: twin.sheet === row.sheet ? twin.row : `${twin.row} (${twin.sheet})` };
    if (JSON.stringify(twin.fields) === JSON.stringify(row.fields)) {
      list.skipped.push({
        sheet: row.sheet,
        row: row.row,
        message: session.say("MAGIA.Spreadsheet.Skip.repeat", place),
      });
      return false;
    }
    const id = twin === namesake ? "name" : "key";
    const message = session.say(
      id === "name" ? "MAGIA.Spreadsheet.Cell.sameName" : "MAGIA.Spreadsheet.Cell.sameKey",
      place,
    );
    row.problems.push({ column: list.columns.find((column) => column.id === id)?.title ?? "", message });
    return true;
  });
}

/** Reads a list of spells. Throws a `Refusal` if the file as a whole cannot be read. */
export async function readSpells(source: Source, options: ReadOptions = {}): Promise<SpellList> {
  const session = new Session(options);
  const contents = await readSheets(source, session);
  const list: SpellList = { rows: [], skipped: [], columns: [], questions: [], encoding: contents.encoding };
  const sheets = contents.sheets.filter(({ lines }) => lines.length > 0);
  if (sheets.length === 0) throw session.refuse("MAGIA.Spreadsheet.File.empty");
  const found = sheets.map((sheet) => ({
    sheet: sheets.length > 1 ? sheet.name : "",
    ...findTables(sheet),
  }));
  if (found.every(({ tables }) => tables.length === 0))
    throw session.refuse("MAGIA.Spreadsheet.File.noHeader");
  const hasNames = found.some(({ tables }) => tables.some((table) => table.named));
  for (const { sheet, tables, above } of found) {
    // Beside a proper list, a worksheet with no names is a legend or a table of costs.
    if (!tables.some((table) => table.named || !hasNames)) {
      list.skipped.push({ sheet, row: null, message: session.say("MAGIA.Spreadsheet.Skip.sheet") });
      continue;
    }
    for (const line of above) list.skipped.push(skip(sheet, line, session));
    for (const table of tables) readTable({ ...table, sheet }, list, options, session);
  }
  dropRepeats(list, session);
  return { ...list, questions: [...session.questions.values()] };
}
