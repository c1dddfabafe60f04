import { isRecord } from "../../data/record.ts";
import { language, t } from "../../foundry/i18n.ts";
import { withLock } from "../../play/world/locks.ts";
import { ruleSetOfSpell } from "../../rules/rule-sets.ts";
import { existingOwnPack, isItemPack, type ItemPack, ownPack } from "../own-pack.ts";
import { type Fields, fromSource, systemOf, toSource } from "./fields.ts";
import { type Compendium, type Known, matchRows, planRows, type Status, type Step } from "./plan.ts";
import { readSpells, type Skipped, type SpellList } from "./read.ts";
import type { Row } from "./rows.ts";
import { type Question, type ReadOptions, Refusal } from "./session.ts";
import type { Source } from "./source.ts";

const BATCH = 200;

export type Progress = (done: number, total: number) => void;

export interface ImportOptions extends Omit<ReadOptions, "language"> {
  dryRun?: boolean;
}

export interface ImportReport extends Record<Status, Step[]> {
  skipped: Skipped[];
  unknownColumns: string[];
  encoding: SpellList["encoding"];
  /** While any is open, nothing is written. */
  questions: Question[];
  written: boolean;
}

function batches<T>(items: T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / BATCH) }, (_, at) =>
    items.slice(at * BATCH, (at + 1) * BATCH),
  );
}

function toKnown(entry: unknown): Known[] {
  if (!isRecord(entry)) return [];
  const ruleSet = ruleSetOfSpell(entry.type);
  const key = isRecord(entry.system) && typeof entry.system.key === "string" ? entry.system.key : "";
  return ruleSet ? [{ id: String(entry._id), ruleSet, name: String(entry.name), key }] : [];
}

/** Matches on the index, and loads only the spells that some row is about. */
async function lookUp(pack: ItemPack, match: (known: Known[]) => Map<Row, string>): Promise<Compendium> {
  // Foundry takes paths here, though its types list only the top-level fields.
  const known = (await pack.getIndex({ fields: ["system.key" as "system"] })).contents.flatMap(toKnown);
  const matched = [...match(known)];
  const spells = new Map<string | null, Fields | null>();
  for (const batch of batches(matched)) {
    const items = await pack.getDocuments({ _id__in: batch.map(([, id]) => id) });
    for (const item of items) spells.set(item.id, fromSource(item.toObject()));
  }
  const matches: Compendium["matches"] = new Map();
  for (const [row, id] of matched) {
    const spell = spells.get(id);
    if (spell) matches.set(row, { id, spell });
  }
  return { keys: known.map(({ key }) => key), matches };
}

/** A row is the GM's own spell or else, if it has the key of one, a shipped spell that was exported. */
async function consult(rows: Row[]): Promise<Compendium> {
  const own = existingOwnPack();
  const found: Compendium = own
    ? await lookUp(own, (known) => matchRows(rows, known))
    : { keys: [], matches: new Map() };
  const keyed = rows.filter((row) => row.fields.key && !found.matches.has(row));
  const shipped = game.packs.get(`magia.spells-${language()}`);
  if (keyed.length === 0 || !shipped || !isItemPack(shipped)) return found;
  const { matches } = await lookUp(shipped, (known) => {
    const keys = new Set(known.map(({ key }) => key));
    return matchRows(
      keyed.filter(({ fields }) => keys.has(fields.key ?? "")),
      known,
    );
  });
  for (const [row, { spell }] of matches) found.matches.set(row, { id: null, spell });
  return found;
}

function requireGM(): void {
  if (!game.user.isGM) throw new Refusal(t("MAGIA.Spreadsheet.gmOnly"));
}

export async function preview({ rows }: SpellList): Promise<Step[]> {
  requireGM();
  return planRows(rows, language(), await consult(rows));
}

function toUpdate(id: string, spell: Fields, changes: Step["changes"]): object {
  const fields = changes.map(({ field }) => field);
  return { _id: id, name: spell.name, ...(spell.img && { img: spell.img }), system: systemOf(spell, fields) };
}

async function write(steps: Step[], progress: Progress): Promise<void> {
  const added = steps.flatMap(({ status, id, spell }) =>
    spell && !id && status !== "unchanged" ? [toSource(spell)] : [],
  );
  const changed = steps.flatMap(({ id, spell, changes }) =>
    spell && id && changes.length > 0 ? [toUpdate(id, spell, changes)] : [],
  );
  const total = added.length + changed.length;
  if (total === 0) return;
  const { collection: pack, locked } = await ownPack();
  if (locked) throw new Refusal(t("MAGIA.Spreadsheet.locked"));

  let done = 0;
  const send = async (batch: object[], saving: Promise<unknown[] | undefined>): Promise<void> => {
    const saved = await saving.catch((error: unknown) => console.error(error));
    done += saved?.length ?? 0;
    // Foundry drops what a module vetoes without throwing.
    if (saved?.length !== batch.length) throw new Refusal(t("MAGIA.Spreadsheet.stopped", { done, total }));
    progress(done, total);
  };
  progress(0, total);
  const items = Item.implementation;
  for (const batch of batches(added))
    await send(batch, items.createDocuments(batch as Item.CreateData[], { pack }));
  for (const batch of batches(changed)) await send(batch, items.updateDocuments(batch, { pack }));
}

/** Imports take turns, and each looks at the compendium afresh, so that two at once double nothing. */
export function save(list: SpellList, progress: Progress = () => undefined): Promise<Step[]> {
  return withLock("import", async () => {
    const steps = await preview(list);
    await write(steps, progress);
    return steps;
  });
}

export async function runImport(
  source: Source,
  { dryRun, ...options }: ImportOptions,
): Promise<ImportReport> {
  requireGM();
  const list = await readSpells(source, { ...options, language: language() });
  const questions = list.questions.filter(({ answer }) => answer === null);
  const written = !dryRun && questions.length === 0;
  const steps = await (written ? save(list) : preview(list));
  const having = (wanted: Status): Step[] => steps.filter(({ status }) => status === wanted);
  return {
    added: having("added"),
    changed: having("changed"),
    unchanged: having("unchanged"),
    refused: having("refused"),
    skipped: list.skipped,
    unknownColumns: list.columns.filter(({ id, unknown }) => unknown && !id).map(({ title }) => title),
    encoding: list.encoding,
    questions,
    written,
  };
}
