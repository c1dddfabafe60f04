/** A workbook knows which of its cells are numbers or dates; delimited text does not. */
export type Cell = string | { text: string; type: "number" | "date" };

/** A row that is not empty, with its number as a spreadsheet shows it. */
export interface Line {
  row: number;
  cells: Cell[];
}

export interface Sheet {
  name: string;
  lines: Line[];
}

export function textOf(cell: Cell | undefined): string {
  return typeof cell === "object" ? cell.text : (cell ?? "");
}

export function filledCells({ cells }: Line): string[] {
  return cells.map(textOf).filter(Boolean);
}

/** What other programs leave in text unseen: colour codes, padding NULs, zero-width spaces. */
// eslint-disable-next-line no-control-regex -- control characters are what it removes
const UNSEEN = /\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\u200b\ufeff]/g;

export function tidy(text: string): string {
  return text.replace(UNSEEN, "").replace(/\r\n?/g, "\n").normalize("NFC").trim();
}

/** 0 is A, and 26 is AA. */
export function columnLetter(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetter(Math.floor(index / 26) - 1) + letter;
}

const RUNS = /^['\s]*[=+\-@＝＋－＠]/;
/** What Excel would turn into a date or another number: 1/2, 2-1, 007, 1e5. */
const MANGLED = /^'*(?![1-9]\d{0,10}$|0$)\d[\d.,/:%e -]*$/i;
const PLACEHOLDER = /^(?:[-–—]+|n\/a)$/i;
/** What a spreadsheet shows for a formula that failed: #REF!, #¿NOMBRE?, #N/A. */
const ERROR = /^#(?:[¡¿]?[\p{Lu}/0_]+[!?]|N\/[AD]|NEDOSTUPNÝ|#{3,})$/u;

/** A dash that stands for an empty cell. */
export function isPlaceholder(text: string): boolean {
  return PLACEHOLDER.test(text);
}

export function isError(text: string): boolean {
  return ERROR.test(text);
}

function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, "");
  return RUNS.test(text) || MANGLED.test(text) || isPlaceholder(bare) || isError(bare);
}

/** An apostrophe keeps a cell as text. Text that already starts so gets another, so that `unguard` is exact. */
export function guard(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

export function unguard(text: string): string {
  return text.startsWith("'") && needsGuard(text.slice(1)) ? text.slice(1) : text;
}
