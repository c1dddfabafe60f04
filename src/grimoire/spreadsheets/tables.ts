import { type Cell, filledCells, type Line, type Sheet, textOf } from "./grid.ts";
import { knownHeaders } from "./headers.ts";
import { wordKey } from "./lexicon.ts";

/** A header and the rows under it. */
export interface Table {
  sheet: string;
  header: Cell[];
  /** One of its titles is known to be the name's. */
  named: boolean;
  lines: Line[];
}

/** The first row with the name's title and another; failing that, the row with the most known titles. */
function findHeader(lines: Line[]): Line | undefined {
  let best: { line: Line; score: number } | undefined;
  for (const line of lines) {
    const known = knownHeaders(line.cells);
    if (known.includes("name") && known.length > 1) return line;
    const score = known.length + Number(known.includes("name") || filledCells(line).length > 1);
    if (known.length > 0 && score > (best?.score ?? 1)) best = { line, score };
  }
  return best?.line;
}

/** Further down, only a row that is mostly titles counts as a header: a spell may be called "Hechizo". */
function isHeader(line: Line, header: Cell[]): boolean {
  const filled = filledCells(line);
  if (line.cells.every((cell, index) => textOf(cell) === textOf(header[index]))) return filled.length > 1;
  if (filled.some((text) => text.length > 80 || /^\d/.test(text))) return false;
  const known = knownHeaders(filled);
  return known.includes("name") && known.length > 2 && known.length > filled.length * 0.6;
}

/** Splits a sheet at its headers. `above` is what stands before the first: titles, as a rule. */
export function findTables({ name, lines }: Sheet): { tables: Table[]; above: Line[] } {
  const first = findHeader(lines);
  if (!first) return { tables: [], above: lines };
  const tables = new Map<string, Table>();
  const open = ({ cells }: Line): Table => {
    const signature = cells.map((cell) => wordKey(textOf(cell))).join();
    const table = tables.get(signature) ?? {
      sheet: name,
      header: cells,
      named: knownHeaders(cells).includes("name"),
      lines: [],
    };
    tables.set(signature, table);
    return table;
  };
  const start = lines.indexOf(first);
  let table = open(first);
  for (const line of lines.slice(start + 1)) {
    if (isHeader(line, table.header)) table = open(line);
    else table.lines.push(line);
  }
  return { tables: [...tables.values()], above: lines.slice(0, start) };
}
