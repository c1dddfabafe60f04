import { Collection } from "../common/collection.ts";
import { ROLES } from "../common/constants.ts";
import { randomID } from "../common/helpers.ts";
import { asData, type Data, deepClone, isPlain } from "../common/objects.ts";
import type { Shelf } from "../common/operations.ts";
import type { Document } from "./document.ts";
import type { Combat } from "./documents/combat.ts";
import type { Scene } from "./documents/scene.ts";
import type { User } from "./documents/user.ts";
import { documentClass, game, readyCanvas } from "./state.ts";

export interface App {
  render(options: Data): unknown;
  close(options: Data): unknown;
}

export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  apps: App[] = [];
  #invalid = new Map<string, Data>();

  constructor(
    readonly documentName: string,
    protected readonly context: { parent?: Document; pack?: string } = {},
  ) {
    super();
  }

  get documentClass(): typeof Document {
    return documentClass(this.documentName);
  }

  get invalidDocumentIds(): Set<string> {
    return new Set(this.#invalid.keys());
  }

  override get(id: string, { strict = false, invalid = false } = {}): T | undefined {
    const document = super.get(id) ?? (invalid ? this.getInvalid(id, { strict: false }) : undefined);
    if (strict && !document)
      throw new Error(`${this.documentName} id [${id}] does not exist in the collection`);
    return document;
  }

  getInvalid(id: string, { strict = true } = {}): T | undefined {
    const source = this.#invalid.get(id);
    if (!source && strict) throw new Error(`${this.documentName} id [${id}] is not among the invalid ones`);
    return source && (this.documentClass.fromSource(deepClone(source), this.context) as T);
  }

  override delete(id: string): boolean {
    return this.#invalid.delete(id) || super.delete(id);
  }

  /** Stored data that does not validate leaves the collection. The caller prepares the document. */
  _load(source: Data): T | undefined {
    const id = String((source._id ??= randomID()));
    this.#invalid.delete(id);
    try {
      const document = new this.documentClass(source, { ...this.context, unprepared: true }) as T;
      this.set(id, document);
      return document;
    } catch (error) {
      this.#invalid.set(id, source);
      console.warn(`Failed to initialize ${this.documentName} [${id}]`, error);
      return undefined;
    }
  }

  /** Takes in a change to one document's stored data. */
  _reload(id: string): void {
    const broken = this.#invalid.get(id);
    if (broken) this._load(broken);
    else super.get(id)?._adopt();
  }

  _shelf(): Shelf {
    const get = (id: unknown): Data | undefined =>
      this.get(String(id))?._source ?? this.#invalid.get(String(id));
    return { get, edit: get, add: (entry) => this._load(entry), remove: (id) => this.delete(String(id)) };
  }

  render(force = false, options: Data = {}): void {
    for (const app of this.apps) app.render({ force, ...options });
  }
}

export class EmbeddedCollection<T extends Document = Document> extends DocumentCollection<T> {
  /** Matches the parent's stored list. A document that stays keeps its identity. */
  initialize(sources: Data[], only?: Set<unknown>): this {
    const kept = new Set(sources.map((source) => source._id));
    for (const id of [...this.keys(), ...this.invalidDocumentIds]) if (!kept.has(id)) this.delete(id);
    for (const source of sources) {
      if (only && !only.has(source._id)) continue;
      const document = this.get(String(source._id));
      if (!document) this._load(source);
      else if (document._source !== source) document._adopt(source);
      document?._initialize({ unprepared: true });
    }
    return this;
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  fromCompendium(document: Document | Data, options: Data = {}): Data {
    const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = options;
    const data = isPlain(document) ? document : (document as Document).toObject();
    if (document.pack) asData(data._stats).compendiumSource = document.uuid;
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && data.ownership) data.ownership = { default: 0, [game.userId]: 3 };
    return data;
  }

  async importFromCompendium(
    pack: { getDocument(id: string): Promise<Document | null> },
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<Document | undefined> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${this.documentName} "${id}" is not in the compendium`);
    const { _id, ...data } = this.fromCompendium(document, options);
    const draft = new this.documentClass(data);
    draft.updateSource(changes);
    return this.documentClass.create({ ...draft.toObject(), _id: changes._id ?? _id }, options);
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM && user.hasRole(ROLES.PLAYER));
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The same user on every client: the highest role, then the lowest id. */
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    const order = (a: User, b: User): number => b.role - a.role || (String(a.id) < String(b.id) ? -1 : 1);
    return this.filter(condition).sort(order)[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return (readyCanvas()?.scene ?? undefined) as Scene | undefined;
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter((combat) => !combat.scene || combat.scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats.at(-1) ?? null;
  }
}
