import Papa from "papaparse";
import type { Language } from "../../rules/languages.ts";
import type { RuleSetId } from "../../rules/roll.ts";
import { writeCell } from "./columns.ts";
import { isFormatted } from "./description.ts";
import { belongsTo, COLUMN_IDS, type ColumnId, type Fields } from "./fields.ts";
import { guard } from "./grid.ts";
import { columnLabel } from "./headers.ts";
import { phrase } from "./phrases.ts";

/**
 * Excel splits a CSV at the list separator of the computer's region, and a `sep=` line makes it forget that
 * the file is UTF-8. Tabs in UTF-16 are the one form that it opens alike everywhere.
 */
function encode(rows: string[][]): Uint8Array<ArrayBuffer> {
  // A cell is quoted if it holds any list separator, so that no other way of opening the file splits it.
  const quotes = (cell: string): boolean => /[,;]/.test(cell);
  const text = `\ufeff${Papa.unparse(rows, { delimiter: "\t", newline: "\r\n", quotes })}\r\n`;
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let index = 0; index < text.length; index++) view.setUint16(index * 2, text.charCodeAt(index), true);
  return new Uint8Array(view.buffer);
}

function header(columns: ColumnId[], language: Language): string[] {
  return columns.map((id) => phrase(language, columnLabel(id)));
}

/** One file for both rule sets, with the columns of those that it holds. */
export function writeSpells(spells: Fields[], language: Language): Uint8Array<ArrayBuffer> {
  const columns = COLUMN_IDS.filter((id) =>
    spells.some((spell) => (id === "markup" ? isFormatted(spell.description) : belongsTo(spell.ruleSet, id))),
  );
  const rows = spells.map((spell) =>
    columns.map((id) => (belongsTo(spell.ruleSet, id) ? guard(writeCell(id, spell, language)) : "")),
  );
  return encode([header(columns, language), ...rows]);
}

const NOT_TYPED: ColumnId[] = ["ruleSet", "img", "key", "markup"];

export function writeTemplate(ruleSet: RuleSetId, language: Language): Uint8Array<ArrayBuffer> {
  const columns = COLUMN_IDS.filter((id) => belongsTo(ruleSet, id) && !NOT_TYPED.includes(id));
  return encode([header(columns, language)]);
}
