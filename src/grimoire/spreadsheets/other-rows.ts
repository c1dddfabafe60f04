import { filledCells, type Line, textOf } from "./grid.ts";
import type { Column } from "./layout.ts";
import { lexicon } from "./lexicon.ts";
import { ATTRIBUTE } from "./vocabulary.ts";

const findTotal = lexicon(["total"], null, {
  total: "totals, totales, subtotal, grand total, total general, sum, suma, spolu, celkom, sucet",
});
const REMARK = /^(?:#|\/\/|\*|(?:notes?|notas?|pozn\S*|source|fuente|zdroj) ?:)/i;
const UNIT = /^[([].*[)\]]$/;

function isAttribute(text: string): boolean {
  return Boolean(ATTRIBUTE.ysystem.find(text) ?? ATTRIBUTE.d20.find(text));
}

/** A heading, a note, a row of units or a total. A row that names an attribute is a spell, however broken. */
export function isOtherRow(line: Line, columns: Column[]): boolean {
  const filled = filledCells(line);
  const [first = ""] = filled;
  const attribute = columns.find(({ id }) => id === "attribute");
  if (attribute && isAttribute(textOf(line.cells[attribute.index]))) return false;
  if (findTotal(first) || filled.every((text) => UNIT.test(text))) return true;
  if (filled.length > 1) return Boolean(attribute) && REMARK.test(first);
  // A spell typed with another delimiter arrives as one cell.
  if (
    first
      .split(/[\t;,|]/, 50)
      .slice(1)
      .some(isAttribute)
  )
    return false;
  return Boolean(attribute) || columns.filter(({ id }) => id).length > 3;
}
