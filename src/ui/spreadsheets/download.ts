import type { Spell } from "../../data/spell.ts";
import { language, t } from "../../foundry/i18n.ts";
import { fromSource } from "../../grimoire/spreadsheets/fields.ts";
import { writeSpells, writeTemplate } from "../../grimoire/spreadsheets/write.ts";
import type { RuleSetId } from "../../rules/test.ts";

/** Long enough for the user to choose where the file goes. */
const KEEP_MILLISECONDS = 60_000;

/** Foundry's own `saveDataToFile` takes text, which it would write as UTF-8. */
function download(bytes: Uint8Array<ArrayBuffer>, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "text/csv;charset=utf-16le" }));
  link.download = `magia-${name}.csv`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}

export function downloadSpells(spells: Spell[]): void {
  const fields = spells.flatMap((spell) => fromSource(spell.toObject()) ?? []);
  download(writeSpells(fields, language()), t("MAGIA.Spreadsheet.exportName"));
}

export function downloadTemplate(ruleSet: RuleSetId): void {
  download(writeTemplate(ruleSet, language()), `${t("MAGIA.Spreadsheet.templateName")}-${ruleSet}`);
}
