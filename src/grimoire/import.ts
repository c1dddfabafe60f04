import type { Source } from "./spreadsheets/source.ts";
import type { ImportOptions, ImportReport } from "./spreadsheets/store.ts";

/** Imports a list into the GM's own compendium. Rejects, with the reason, if the file cannot be read at all. */
export async function importSpells(file: Source, options: ImportOptions = {}): Promise<ImportReport> {
  // The parsers are large, so they are loaded on first use.
  const { runImport } = await import("./spreadsheets/store.ts");
  return runImport(file, options);
}
