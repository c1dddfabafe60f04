import { fieldLabel } from "../../data/spell-field.ts";
import { COLUMN_IDS, type ColumnId, describedAs } from "./fields.ts";
import { type Cell, textOf } from "./grid.ts";
import { lexicon } from "./lexicon.ts";
import { hasPhrase } from "./phrases.ts";
import { findUnit, type Unit } from "./vocabulary.ts";

export function columnLabel(id: ColumnId): string {
  return fieldLabel(id, "column", hasPhrase);
}

const findColumn = lexicon(COLUMN_IDS, columnLabel, {
  ...Object.fromEntries(COLUMN_IDS.map((id) => [id, describedAs(id)?.synonyms])),
  name: "spell, spell name, hechizo, conjuro, nombre del hechizo, nombre del conjuro, meno, kuzlo, nazov kuzla",
  ruleSet: "rules, system, reglas, sistema, reglamento",

  img: "image, imagen, obrazok",
});

export interface Header {
  id: ColumnId;
  /** What a bare number counts in this column: "Duración (turnos)". */
  unit?: Unit;
}

/** A title may carry a remark in brackets, or its unit after "in". */
export function readHeader(title: string): Header | undefined {
  if (title.length > 80) return undefined;
  const id = findColumn(title);
  if (id) return id === "rounds" ? { id, unit: "rounds" } : { id };
  const [, start = "", bracketed, after] = /^(.+?)(?:[([](.*)[)\]]|\s(?:in|en|v)\s(.+))$/is.exec(title) ?? [];
  const found = findColumn(start);
  const remark = bracketed ?? after ?? "";
  const unit = findUnit(remark.replace(/(?:ách|ach|och)$/i, "").replace(/^(?:in|en|v)\s/i, ""));
  // Any other remark on an amount may change its meaning, as "Range (ft)" does.
  const isAmount = found === "range" || found === "area" || found === "baseCost";
  if (!found || (isAmount && !/^(?:m|metr.*|meters|poder|power|moc)$/i.test(remark))) return undefined;
  return bracketed !== undefined || unit || isAmount ? { id: found, unit } : undefined;
}

export function knownHeaders(cells: Cell[]): ColumnId[] {
  return [...new Set(cells.flatMap((cell) => readHeader(textOf(cell))?.id ?? []))];
}
