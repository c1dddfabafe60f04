import { LEVELS } from "../common/constants.ts";
import { randomID } from "../common/helpers.ts";
import { asData, type Data, deepClone } from "../common/objects.ts";
import { applyWrite, embeddedShelf, type Shelf, type Write } from "../common/operations.ts";
import { isGM, type Member, ownLevel, packLevel, permitted } from "../common/permissions.ts";
import type { Manifest, Written } from "../common/protocol.ts";
import { byId, collectionOf } from "../common/structure.ts";
import { Pack } from "./packs.ts";
import { complete, type Documents, documentsOf, type World } from "./world.ts";

/** A refusal that correct code never meets, unlike losing a race. */
export class Mistake extends Error {}

export interface Author extends Member {
  name: string;
  coreVersion: string;
}

/** The world's documents and compendiums, and the checks on every write to them. */
export class Store {
  documents: Record<string, Documents>;
  packs = new Map<string, Pack>();

  constructor(
    world: World,
    readonly system: Manifest,
  ) {
    this.documents = documentsOf(world, system);
    for (const saved of world.packs ?? []) this.addPack(new Pack(saved, "world", system));
  }

  addPack(pack: Pack): void {
    if (this.packs.has(pack.metadata.id)) throw new Error(`The pack ${pack.metadata.id} already exists`);
    this.packs.set(pack.metadata.id, pack);
  }

  pack(id: string): Pack {
    const pack = this.packs.get(id);
    if (!pack) throw new Error(`The pack ${id} does not exist`);
    return pack;
  }

  all(name: string): Data[] {
    return [...(this.documents[name]?.values() ?? [])];
  }

  toWorld(): World {
    const packs = [...this.packs.values()].filter((pack) => pack.metadata.packageType === "world");
    return {
      ...Object.fromEntries(Object.keys(this.documents).map((name) => [collectionOf(name), this.all(name)])),
      packs: packs.map((pack) => pack.toSaved()),
    };
  }

  /** Checks the whole batch, then applies it. Returns what every client must repeat. */
  write(user: Author, request: Write): Written {
    const { action, documentName, path, pack, options } = request;
    const shelf = this.#shelf(request, "get");
    const seen = new Set<unknown>();
    const data = request.data.map((entry) => {
      const id = action === "create" ? (options.keepId && entry._id) || randomID() : entry._id;
      const stored = shelf.get(id);
      if (action !== "create" && !stored) throw new Error(`${documentName} "${id}" does not exist!`);
      const stamped = this.#stamp(user, request, { ...entry, _id: id });
      this.#authorise(user, request, action === "create" ? stamped : (stored ?? {}), entry);
      if (action === "create" && (stored || seen.has(id))) {
        throw new Error(`The _id [${id}] already exists within the ${documentName} collection`);
      }
      seen.add(id);
      return stamped;
    });
    const written: Written = { ...request, data, userId: user.id };
    if (pack && (path.length || action !== "create")) {
      const roots = this.#roots(request);
      const ids = path.length ? [path[1]] : [...seen];
      written.sources = ids.map((id) => deepClone(roots.get(id) ?? {}));
    }
    applyWrite(this.#shelf(request, "edit"), written);
    return written;
  }

  #roots({ pack, path, documentName }: Write): Documents {
    const name = path[0] ?? documentName;
    const holder = pack ? this.pack(pack) : undefined;
    if (holder && name === "Folder") return holder.folders;
    const roots = holder ? name === holder.metadata.type && holder.documents : this.documents[name];
    if (!roots) throw new Mistake(`A ${name} cannot be stored in ${pack ?? "the world without a parent"}`);
    return roots;
  }

  #findActor = (id: unknown): Data | undefined => this.documents.Actor?.get(id);

  #shelf(write: Write, mode: "get" | "edit"): Shelf {
    const roots = this.#roots(write);
    if (!write.path.length) {
      const get = (id: unknown): Data | undefined => roots.get(id);
      return {
        get,
        edit: get,
        add: (entry) => roots.set(entry._id, entry),
        remove: (id) => roots.delete(id),
      };
    }
    const root = roots.get(write.path[1]);
    if (!root) throw new Error(`${write.path[0]} "${write.path[1]}" does not exist!`);
    return embeddedShelf(root, write, this.#findActor, mode);
  }

  #stamp(user: Author, { action, documentName, path }: Write, entry: Data): Data {
    if (action === "delete" || (documentName === "Actor" && path.length)) return entry;
    const now = Date.now();
    const stats = {
      coreVersion: user.coreVersion,
      systemId: this.system.id,
      systemVersion: this.system.version ?? "0",
      modifiedTime: now,
      lastModifiedBy: user.id,
    };
    if (action === "update") return { ...entry, _stats: { ...asData(entry._stats), ...stats } };
    if (entry.ownership) entry.ownership = { [user.id]: LEVELS.OWNER, ...asData(entry.ownership) };
    entry._stats = { ...asData(entry._stats), ...stats, createdTime: now };
    return complete(documentName, entry, this.system);
  }

  #authorise(user: Author, write: Write, source: Data, changes: Data): void {
    const { action, documentName, path } = write;
    if (write.pack && this.pack(write.pack).locked) {
      throw new Mistake(`You may not ${action} documents in the locked compendium "${write.pack}"`);
    }
    if (isGM(user)) return;
    const level = this.#level(user, write, source);
    const attempt = { action, documentName, embedded: path.length > 0, level, source, changes };
    if (!permitted(user, attempt)) {
      throw new Mistake(`User ${user.name} lacks permission to ${action} ${documentName} [${source._id}]`);
    }
  }

  #level(user: Member, write: Write, source: Data): number {
    const { documentName, path } = write;
    if (write.pack) return packLevel(user, this.pack(write.pack).metadata.ownership);
    const root = this.#roots(write).get(path[1]);
    if (path[2] === "Token") return this.#tokenLevel(user, byId(root?.tokens, path[3]));
    if (documentName === "Token") return this.#tokenLevel(user, source);
    if (documentName === "Combatant") {
      const token = byId(this.documents.Scene?.get(source.sceneId)?.tokens, source.tokenId);
      return this.#tokenLevel(user, token ?? { actorId: source.actorId });
    }
    const inherits = root && (documentName === "Item" || documentName === "ActiveEffect");
    const own = inherits ? undefined : ownLevel(user, documentName, source);
    return own ?? (root && ownLevel(user, path[0] ?? "", root)) ?? LEVELS.NONE;
  }

  #tokenLevel(user: Member, token: Data | undefined): number {
    const base = this.#findActor(token?.actorId);
    if (!token || !base) return LEVELS.NONE;
    const granted = token.actorLink ? {} : asData(asData(token.delta).ownership);
    return ownLevel(user, "Actor", { ownership: { ...asData(base.ownership), ...granted } }) ?? LEVELS.NONE;
  }
}
