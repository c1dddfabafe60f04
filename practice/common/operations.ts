// How a write changes stored data. The server and every client run this same code.
import { reshapeEffect } from "./effect-shapes.ts";
import type { Generation } from "./release.ts";
import { asData, asList, type Data, deepClone } from "./objects.ts";
import { byId, collectionOf, embeddedIn, updateData } from "./structure.ts";

export type Action = "create" | "update" | "delete";

export interface Write {
  action: Action;
  documentName: string;
  /** The parent's names and ids from its root down, such as ["Scene", id, "Token", id]. */
  path: string[];
  pack: string | null;
  /** Whole documents to create, changes with an `_id`, or just the `_id` of each to delete. */
  data: Data[];
  options: Data;
  /** The writer's version of Foundry, which decides the shape of an effect. */
  generation: Generation;
}

export interface LoggedWrite extends Write {
  userId: string;
}

/** The documents of one kind under one parent. */
export interface Shelf {
  get(id: unknown): Data | undefined;
  /** Like `get`, for a document that is about to change. */
  edit(id: unknown): Data | undefined;
  add(entry: Data): void;
  remove(id: unknown): void;
}

/** `inherited` is the base actor's list, when `holder` is a token's delta. */
function listShelf(holder: Data, key: string, inherited?: unknown): Shelf {
  const drop = (id: unknown): void => {
    const index = asList(holder[key]).findIndex((entry) => entry._id === id);
    if (index >= 0) asList(holder[key]).splice(index, 1);
  };
  const add = (entry: Data): void => {
    drop(entry._id);
    asList((holder[key] ??= [])).push(entry);
  };
  const get = (id: unknown): Data | undefined => {
    const entry = byId(holder[key], id) ?? byId(inherited, id);
    return entry?._tombstone ? undefined : entry;
  };
  return {
    get,
    add,
    edit(id) {
      const entry = get(id);
      if (entry && !byId(holder[key], id)) add(deepClone(entry));
      return entry && get(id);
    },
    remove: (id) => (byId(inherited, id) ? add({ _id: id, _tombstone: true }) : drop(id)),
  };
}

export type FindActor = (id: unknown) => Data | undefined;

/** Follows a write's path down from the root document's data. */
export function embeddedShelf(root: Data, write: Write, findActor: FindActor, mode: "get" | "edit"): Shelf {
  const steps = [...write.path, write.documentName];
  let holder = root;
  let base: Data | undefined;
  for (let index = 2; ; index += 2) {
    const [parent = "", name = "", id] = [steps[index - 2], steps[index], steps[index + 1]];
    let shelf: Shelf;
    if (parent === "Token" && name === "Actor") {
      base = holder.actorLink ? undefined : findActor(holder.actorId);
      const delta = base && asData((holder.delta ??= {}));
      const find = (wanted: unknown): Data | undefined => (wanted === base?._id ? delta : undefined);
      const refuse = (): never => {
        throw new Error("A token's own actor can be neither created nor deleted");
      };
      shelf = { get: find, edit: find, add: refuse, remove: refuse };
    } else if (embeddedIn(parent).includes(name)) {
      const key = collectionOf(name);
      shelf = listShelf(holder, key, parent === "Actor" ? base?.[key] : undefined);
    } else throw new Error(`${name} is not a valid embedded Document within the ${parent} Document`);
    if (id === undefined) return shelf;
    const next = shelf[mode](id);
    if (!next) throw new Error(`${name} "${id}" does not exist!`);
    holder = next;
  }
}

export function applyWrite(shelf: Shelf, write: Write): void {
  const { action, documentName, data, options } = write;
  for (const entry of data) {
    if (action === "create") shelf.add(deepClone(entry));
    else if (action === "delete") shelf.remove(entry._id);
    else {
      const stored = shelf.edit(entry._id);
      const { _stats, ...changes } = entry;
      if (!stored) continue;
      if (documentName === "ActiveEffect") reshapeEffect(stored, write.generation);
      updateData(documentName, stored, changes, options.recursive !== false);
      updateData(documentName, stored, { _stats });
    }
  }
}
