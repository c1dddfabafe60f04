import type { Data } from "../common/objects.ts";
import { addressOf } from "../common/uuid.ts";
import type { Document } from "./document.ts";
import { game } from "./state.ts";

/** Follows names and ids down from a document. */
export function descend(root: Document | undefined | null, path: string[]): Document | null {
  const [name, id = "", ...rest] = path;
  if (!root || !name) return root ?? null;
  return descend(root.getEmbeddedDocument(name, id), rest);
}

export function fromUuidSync(uuid: unknown, { strict = true } = {}): Document | Data | null {
  const { pack, path: [name = "", id = "", ...rest] = [] } =
    (typeof uuid === "string" && addressOf(uuid)) || {};
  if (!pack) return descend(game.collections.get(name)?.get(id), rest);
  if (rest.length) {
    if (strict) throw new Error(`fromUuidSync cannot resolve ${uuid}, an embedded document in a compendium`);
    return null;
  }
  const compendium = game.packs.get(pack);
  if (name === "Folder") return compendium?.folders.get(id) ?? null;
  const entry = compendium?.index.get(id);
  return compendium?.get(id) ?? (entry ? { ...entry, pack } : null);
}

export async function fromUuid(uuid: unknown): Promise<Document | null> {
  const { pack, path: [name = "", id = "", ...rest] = [] } =
    (typeof uuid === "string" && addressOf(uuid)) || {};
  if (!pack || name === "Folder") return fromUuidSync(uuid) as Document | null;
  return descend(await game.packs.get(pack)?.getDocument(id), rest);
}

export function parseUuid(uuid: string): Data | null {
  const address = addressOf(uuid);
  if (!address) return null;
  const [rootType = "", rootId, ...embedded] = address.path;
  return {
    uuid,
    collection: address.pack ? game.packs.get(address.pack) : game.collections.get(rootType),
    type: address.path.at(-2),
    id: address.path.at(-1),
    embedded,
    primaryType: embedded.length ? rootType : undefined,
    primaryId: embedded.length ? rootId : undefined,
  };
}
