import type { Language } from "../../rules/languages.ts";
import type { RuleSetId } from "../../rules/roll.ts";
import { derivedId, fold } from "../../rules/text.ts";
import { writeCell } from "./columns.ts";
import { belongsTo, blankSpell, FIELD_IDS, type FieldId, type Fields } from "./fields.ts";
import { tidy } from "./grid.ts";
import { columnLabel } from "./headers.ts";
import { excerpt, phrase } from "./phrases.ts";
import type { Remark, Row } from "./rows.ts";
import { byHand, INSTANT } from "./spans.ts";

export const STATUSES = ["added", "changed", "unchanged", "refused"] as const;
export type Status = (typeof STATUSES)[number];

/** A spell that the compendium holds, as its index shows it. */
export interface Known {
  id: string;
  ruleSet: RuleSetId;
  name: string;
  key: string;
}

export interface Difference {
  field: FieldId;
  label: string;
  from: string;
  to: string;
}

/** What importing does with one row. */
export interface Step extends Pick<Row, "sheet" | "row" | "name" | "ruleSet" | "problems" | "notes"> {
  status: Status;
  /** The id of the spell that it matches, and the spell as it will be. */
  id: string | null;
  spell: Fields | null;
  changes: Difference[];
}

/** The same in every world, so that a list gives its spells the same identity wherever it is imported. */
function keyFor(ruleSet: RuleSetId | null, name: string, attempt = 0): string {
  return derivedId("spell", ruleSet ?? "", fold(name), attempt);
}

/** By key, then by name, then by the key that an earlier import gave to a spell renamed since. */
export function matchRows(rows: Row[], known: Known[]): Map<Row, string> {
  const matches = new Map<Row, string>();
  const taken = new Set<string>();
  const pass = (ofSpell: (spell: Known) => string, ofRow: (row: Row) => string | undefined): void => {
    const free = known.filter(({ id }) => !taken.has(id));
    if (free.length === 0) return;
    const index = new Map(free.map((spell) => [`${spell.ruleSet}:${ofSpell(spell)}`, spell.id]));
    for (const row of rows) {
      const wanted = row.problems.length === 0 && !matches.has(row) && ofRow(row);
      const id = wanted && index.get(`${row.ruleSet}:${wanted}`);
      if (!id || taken.has(id)) continue;
      matches.set(row, id);
      taken.add(id);
    }
  };
  pass(
    ({ key }) => key,
    ({ fields }) => fields.key,
  );
  pass(
    ({ name }) => fold(name),
    ({ name }) => fold(name),
  );
  pass(
    ({ key }) => key,
    ({ ruleSet, name, fields }) => (fields.key ? undefined : keyFor(ruleSet, name)),
  );
  return matches;
}

function doesNothing(spell: Fields): boolean {
  const { damage, healing, changes, summons, disrupts, dispels } = spell;
  return !damage && !healing && changes.length + summons.length === 0 && !disrupts && !dispels;
}

function notesOn(spell: Fields, language: Language): Remark[] {
  const note = (key: string, value = ""): Remark => ({
    column: "",
    message: phrase(language, key, { value }),
  });
  const unlinked = spell.summons.filter(({ uuid }) => !uuid);
  const isShapeless = spell.ruleSet === "d20" && spell.delivery === "area" && !spell.area.shape;
  return [
    ...(doesNothing(spell) ? [note("MAGIA.Spreadsheet.Note.nothing")] : []),
    ...(isShapeless ? [note("MAGIA.Spreadsheet.Note.shapeless")] : []),
    ...unlinked.map(({ name }) => note("MAGIA.Spreadsheet.Note.unlinked", excerpt(name))),
  ];
}

/** A new spell says what it had to take for granted. */
function assumptions({ fields }: Row, spell: Fields, language: Language): Remark[] {
  const needed: FieldId[] =
    spell.ruleSet === "d20" ? ["attribute", "category", "delivery"] : ["attribute", "difficulty"];
  return needed
    .filter((id) => !(id in fields) && !(id === "delivery" && spell.category === "summoning"))
    .map((id) => ({
      column: phrase(language, columnLabel(id)),
      message: phrase(language, "MAGIA.Spreadsheet.Note.assumed", { value: writeCell(id, spell, language) }),
    }));
}

/** An empty duration is an instant for damage and healing, and is ended by hand for anything else. */
function usualDuration({ damage, healing }: Fields): Fields["duration"] {
  return damage || healing ? INSTANT : byHand();
}

function create(row: Row, ruleSet: RuleSetId, keys: Set<string>): Fields {
  let key = row.fields.key ?? keyFor(ruleSet, row.name);
  for (let attempt = 1; !row.fields.key && keys.has(key); attempt++) key = keyFor(ruleSet, row.name, attempt);
  keys.add(key);
  const img = `systems/magia/icons/type-${ruleSet}Spell.svg`;
  const spell = { ...blankSpell(ruleSet), img, ...row.fields, key };
  return row.fields.duration && !row.untimed ? spell : { ...spell, duration: usualDuration(spell) };
}

/** Fields are compared as cells, so that what a cell cannot show is no difference and survives. */
function compare(row: Row, before: Fields, language: Language): { spell: Fields; changes: Difference[] } {
  const after = { ...before, ...row.fields, key: before.key || (row.fields.key ?? "") };
  if (row.untimed) after.duration = usualDuration(after);
  // A creature named without its link keeps the one that was dropped on the sheet.
  after.summons = after.summons.map((summon) => {
    const namesakes = before.summons.filter(({ name }) => fold(name) === fold(summon.name));
    const linked = summon.uuid || namesakes.some(({ uuid }) => !uuid) ? summon : namesakes[0];
    return { ...summon, uuid: linked?.uuid ?? "" };
  });
  const changes = FIELD_IDS.filter((id) => id in row.fields && belongsTo(before.ruleSet, id)).flatMap(
    (field) => {
      if (before[field] === after[field]) return [];
      const [from = "", to = ""] = [before, after].map((spell) => tidy(writeCell(field, spell, language)));
      if (from !== to) return [{ field, label: phrase(language, columnLabel(field)), from, to }];
      if (field !== "description" || !row.formatted) return [];
      return [
        { field, label: phrase(language, columnLabel("markup")), from: before[field], to: after[field] },
      ];
    },
  );
  return {
    spell: { ...before, ...Object.fromEntries(changes.map(({ field }) => [field, after[field]])) },
    changes,
  };
}

export interface Compendium {
  /** Every key that is in use. */
  keys: string[];
  /** The spell that each row matches. A shipped one has no id here: changing it makes the GM's own copy. */
  matches: Map<Row, { id: string | null; spell: Fields }>;
}

export function planRows(rows: Row[], language: Language, compendium?: Compendium): Step[] {
  const keys = new Set([...(compendium?.keys ?? []), ...rows.flatMap(({ fields }) => fields.key ?? [])]);
  return rows.map((row): Step => {
    const { sheet, name, ruleSet, problems, notes } = row;
    const step = { sheet, row: row.row, name, ruleSet, problems, id: null, changes: [] };
    if (!ruleSet || problems.length > 0) return { ...step, status: "refused", spell: null, notes: [] };
    const match = compendium?.matches.get(row);
    if (!match) {
      const spell = create(row, ruleSet, keys);
      const all = [...notes, ...assumptions(row, spell, language), ...notesOn(spell, language)];
      return { ...step, status: "added", spell, notes: all };
    }
    const { spell, changes } = compare(row, match.spell, language);
    const status = changes.length > 0 ? "changed" : "unchanged";
    return { ...step, status, id: match.id, spell, changes, notes: [...notes, ...notesOn(spell, language)] };
  });
}
