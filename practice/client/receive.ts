// Every client's half of a write: repeat it on the local data, prepare what it touched, and fire the hooks.
import { toDialect } from "../common/changes.ts";
import { asList, type Data, deepClone } from "../common/objects.ts";
import { applyWrite, embeddedShelf } from "../common/operations.ts";
import type { Written } from "../common/protocol.ts";
import { collectionOf } from "../common/structure.ts";
import type { DocumentCollection } from "./collections.ts";
import type { Document } from "./document.ts";
import { Actor } from "./documents/actor.ts";
import { TokenDocument } from "./documents/token.ts";
import { Hooks, safely } from "./hooks.ts";
import { during } from "./mistakes.ts";
import { game } from "./state.ts";
import { descend } from "./uuids.ts";

const lineage = (document: Document | null): Document[] =>
  document ? [document, ...lineage(document.parent)] : [];

const findActor = (id: unknown): Data | undefined => game.actors.get(String(id))?._source;

function rootsOf({ pack, path, documentName, sources = [] }: Written): DocumentCollection | undefined {
  const name = path[0] ?? documentName;
  if (!pack) return game.collections.get(name);
  const compendium = game.packs.get(pack);
  const roots = name === "Folder" ? compendium?.folders : compendium;
  for (const source of sources) if (!roots?.has(String(source._id))) roots?._load(source)?._safePrepareData();
  return roots;
}

function changeRoots(roots: DocumentCollection, write: Written, ids: string[]): void {
  applyWrite(roots._shelf(), write);
  for (const id of ids) {
    if (write.action === "update") {
      roots._reload(id);
      roots.get(id)?.reset();
    } else roots.get(id)?._safePrepareData();
  }
}

function changeEmbedded(root: Document, parent: Document, write: Written, ids: string[]): void {
  applyWrite(embeddedShelf(root._source, write, findActor, "edit"), write);
  const token = lineage(parent).find((document) => document instanceof TokenDocument);
  if (token) return token._syncActor();
  const collection = parent.getEmbeddedCollection(write.documentName);
  if (write.action === "update") for (const id of ids) collection._reload(id);
  // A scene does not depend on what stands on it, so only the changed documents are prepared again.
  if (parent.documentName !== "Scene") return root.reset();
  collection.initialize(asList(parent._source[collectionOf(write.documentName)]), new Set(ids));
  for (const id of ids) collection.get(id)?._safePrepareData();
}

function announce(write: Written, parent: Document | null, changed: [Document, Data][]): void {
  const { action, documentName, userId, pack } = write;
  const options = { ...write.options, action, parent, pack };
  const method = `_on${action.charAt(0).toUpperCase()}${action.slice(1)}`;
  const call = (document: Document, name: string, args: unknown[]): void =>
    safely(`${document.documentName}#${name}`, () =>
      Reflect.apply(document[name] as () => void, document, args),
    );
  const data = changed.map(([, entry]) => (action === "update" ? toDialect(deepClone(entry)) : entry));
  for (const [index, [document]] of changed.entries()) {
    const args = [data[index], options, userId];
    call(document, method, action === "delete" ? args.slice(1) : args);
    Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? args : args.slice(1)));
  }
  const documents = changed.map(([document]) => document);
  const details = action === "delete" ? documents.map(({ id }) => id) : data;
  for (const ancestor of documentName === "Actor" ? [] : lineage(parent)) {
    const args = [parent, collectionOf(documentName), documents, details, options, userId];
    call(ancestor, `${method}DescendantDocuments`, args);
    if (ancestor instanceof Actor) break;
  }
  const compendium = game.packs.get(pack ?? "");
  if (compendium && !parent) Hooks.callAll("updateCompendium", compendium, documents, options, userId);
}

export function receive(write: Written): Document[] {
  const { action, documentName, path } = write;
  const roots = rootsOf(write);
  if (!roots) return [];
  const root = roots.get(path[1] ?? "");
  const parent = descend(root, path.slice(2));
  if (path.length && !parent) return [];
  const ids = write.data.map(({ _id }) => String(_id));
  const find = (id: string): Document | undefined =>
    parent
      ? parent.getEmbeddedDocument(documentName, id, { invalid: true })
      : roots.get(id, { invalid: true });
  const before = action === "delete" ? ids.map(find) : undefined;
  if (root && parent) changeEmbedded(root, parent, write, ids);
  else changeRoots(roots, write, ids);

  const found = before ?? ids.map(find);
  const changed = write.data.flatMap((entry, index): [Document, Data][] =>
    found[index] ? [[found[index], entry]] : [],
  );
  const documents = changed.map(([document]) => document);
  if (!root && documentName !== "Folder") game.packs.get(write.pack ?? "")?._reindex(action, documents);
  for (const base of root ? [root] : documents) if (base instanceof Actor) base._syncTokens(write.options);
  during("writeBy", write.userId, () => announce(write, parent, changed));
  if (!root && write.options.render !== false) roots.render();
  return documents;
}
