import { fault } from "../common/faults.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import type { Doc } from "./world.ts";

type SheetClass = typeof DocumentSheetV2;
type Kind = { documentName: string };

interface Registration {
  documentName: string;
  id: string;
  sheet: SheetClass;
  types?: string[];
  makeDefault?: boolean;
}

let registered: Registration[] = [];

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: Kind,
    scope: string,
    sheet: SheetClass,
    options: Partial<Registration> = {},
  ): void {
    if (!documentName) fault("registerSheet needs a document class as its first argument.");
    if (!(sheet?.prototype instanceof DocumentSheetV2))
      fault("registerSheet needs a subclass of DocumentSheetV2.");
    const id = `${scope}.${sheet.name}`;
    // Two classes of one name share an id, so the later one takes the types that they have in common.
    DocumentSheetConfig.unregisterSheet({ documentName }, scope, sheet, options);
    registered.push({ documentName, id, sheet, types: options.types, makeDefault: options.makeDefault });
  },

  unregisterSheet(
    { documentName }: Kind,
    scope: string,
    sheet: SheetClass,
    { types }: { types?: string[] } = {},
  ): void {
    registered = registered.flatMap((entry) => {
      if (entry.documentName !== documentName || entry.id !== `${scope}.${sheet.name}`) return [entry];
      return types ? [{ ...entry, types: entry.types?.filter((type) => !types.includes(type)) }] : [];
    });
  },
};

export function sheetClassFor({ documentName, type = "base" }: Doc): SheetClass | undefined {
  const fitting = registered.filter(
    (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
  );
  return (fitting.findLast((entry) => entry.makeDefault) ?? fitting.at(-1))?.sheet;
}
