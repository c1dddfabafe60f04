// The writer's half of a write: checks, pre-write methods and hooks, then the request.
import DOMPurify from "dompurify";
import { fromDialect, toDialect } from "../common/changes.ts";
import { Fault, fault, report } from "../common/faults.ts";
import { DataModel } from "../common/model.ts";
import { type Data, deepClone, expandObject, getProperty, isEmpty, setProperty } from "../common/objects.ts";
import type { Action } from "../common/operations.ts";
import { release } from "../common/release.ts";
import type { Document } from "./document.ts";
import { Hooks } from "./hooks.ts";
import { checkInput, checkWriter } from "./mistakes.ts";
import { request } from "./socket.ts";
import { documentClass, game, page } from "./state.ts";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

function begin(action: Action, name: string, given: Operation, list: unknown): Operation {
  checkWriter();
  if (!Array.isArray(list)) fault(`The data to ${action} must be an array`);
  const parent = given.parent ?? null;
  const pack = given.pack ?? parent?.pack ?? null;
  if (parent && (parent.documentName !== "Token" || name !== "Actor")) parent.getEmbeddedCollection(name);
  if (pack && !game.packs.has(pack)) throw new Error(`The compendium "${pack}" does not exist`);
  const defaults = action === "update" ? { diff: true, recursive: true } : {};
  return { ...defaults, render: true, ...given, action, parent, pack, modifiedTime: Date.now() };
}

function target(name: string, id: unknown, { parent, pack }: Operation): Document {
  if (typeof id !== "string") throw new Error(`You must provide an _id for every ${name} to change`);
  const compendium = game.packs.get(pack ?? "");
  let found: Document | null | undefined;
  if (parent) found = parent.getEmbeddedDocument(name, id, { invalid: true });
  else if (!compendium) found = game.collections.get(name)?.get(id, { invalid: true });
  else found = name === "Folder" ? compendium.folders.get(id) : compendium.get(id, { invalid: true });
  if (!found) throw new Error(`${name} "${id}" does not exist!`);
  return found;
}

/** A compendium's documents are fetched first, all in one request. */
async function preload(name: string, ids: unknown[], { parent, pack }: Operation): Promise<void> {
  const compendium = parent || name === "Folder" ? undefined : game.packs.get(pack ?? "");
  const missing = ids.filter((id) => compendium && !compendium.has(String(id)));
  if (missing.length) await compendium?.getDocuments({ _id__in: missing });
}

/** Foundry shows the error, leaves that one document out, and goes on without throwing. */
function unlessInvalid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Fault) throw error;
    report((error as Error).message);
    page.frontend.notify("error", (error as Error).message);
    return undefined;
  }
}

const ACTIVE_MARKUP = /<(script|style|object|embed)|[\s/"']on\w+\s*=|javascript:/i;

/** Foundry's server strips scripts from the fields that are declared to hold HTML. */
function sanitise({ documentName, type }: Document, data: Data): Data {
  const declared = game.system.documentTypes?.[documentName]?.[type]?.htmlFields ?? [];
  for (const path of ["content", "flavor", "description", ...declared.map((field) => `system.${field}`)]) {
    const value = getProperty(data, path);
    if (typeof value === "string" && ACTIVE_MARKUP.test(value))
      setProperty(data, path, DOMPurify.sanitize(value));
  }
  return data;
}

async function send(documentName: string, data: Data[], operation: Operation): Promise<Document[]> {
  if (!data.length) return [];
  const { parent, pack = null, action, ...options } = operation;
  const path = parent?._path ?? [];
  const { generation } = release;
  const write = { action: action as Action, documentName, path, pack, data, options, generation };
  return (await request<Document[] | undefined>({ kind: "write", write })) ?? [];
}

function checkEmbedded(document: Document): Document {
  for (const collection of Object.values(document.collections)) {
    for (const id of collection.invalidDocumentIds) {
      new collection.documentClass(collection._shelf().get(id), { parent: document });
    }
    for (const child of collection) checkEmbedded(child);
  }
  return document;
}

export async function createDocuments(
  name: string,
  list: (Data | Document)[],
  given: Operation,
): Promise<Document[]> {
  const options = begin("create", name, given, list);
  const { parent, pack } = options;
  const sources: Data[] = [];
  for (const entry of list) {
    const data = entry instanceof DataModel ? entry.toObject() : expandObject(entry);
    if (!options.keepId) delete data._id;
    const checked = deepClone(data);
    checkInput(name, checked, undefined, parent?.documentName === "Item" ? parent._source : undefined);
    const document = unlessInvalid(() => checkEmbedded(new (documentClass(name))(checked, { parent, pack })));
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preCreate${name}`, document, data, options, game.userId)) continue;
    sources.push(sanitise(document, document._source));
  }
  return send(name, sources, options);
}

export async function updateDocuments(name: string, list: Data[], given: Operation): Promise<Document[]> {
  const options = begin("update", name, given, list);
  const updates = list.map((entry) => fromDialect(expandObject(entry)));
  await preload(
    name,
    updates.map(({ _id }) => _id),
    options,
  );
  const diffs: Data[] = [];
  for (const update of updates) {
    const document = target(name, update._id, options);
    checkInput(name, update, document._source);
    const { system, ...rest } = update;
    const migrated = documentClass(name).migrateDataSafe(rest);
    if (system !== undefined) migrated.system = migrated.system ? { ...migrated.system, ...system } : system;
    const changes = toDialect(migrated);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preUpdate${name}`, document, changes, options, game.userId)) continue;
    const diff = unlessInvalid(() => {
      const { _id, ...final } = fromDialect(expandObject(changes));
      if (_id !== document.id) throw new Error("A document's _id cannot change");
      return document._tryChanges(final, {
        diff: options.diff !== false,
        recursive: options.recursive !== false,
      });
    });
    if (diff && !isEmpty(diff)) diffs.push({ ...sanitise(document, diff), _id: document.id });
  }
  return send(name, diffs, options);
}

export async function deleteDocuments(name: string, list: string[], given: Operation): Promise<Document[]> {
  const options = begin("delete", name, given, list);
  const { parent, pack } = options;
  const all =
    parent?.getEmbeddedCollection(name) ?? game.packs.get(pack ?? "")?.index ?? game.collections.get(name);
  const ids = options.deleteAll ? [...(all?.keys() ?? [])] : list;
  await preload(name, ids, options);
  const doomed: Data[] = [];
  for (const id of ids) {
    const document = target(name, id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (options.noHook || Hooks.call(`preDelete${name}`, document, options, game.userId))
      doomed.push({ _id: id });
  }
  return send(name, doomed, options);
}
