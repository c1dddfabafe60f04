import type { Data, Stored } from "../data/migrations/step.ts";
import { isRecord } from "../data/record.ts";

/** As much of a document as a migration needs, whatever its kind. */
export interface Doc {
  readonly documentName: string;
  readonly uuid: string;
  readonly name?: string | null;
  readonly items?: Shelf;
  readonly effects?: Shelf;
  readonly tokens?: Shelf;
  readonly actor?: Doc | null;
  toObject(): Data;
  update(changes: Data, options: object): Promise<unknown>;
}

export interface Shelf {
  readonly contents: Doc[];
  readonly invalidDocumentIds: Set<string>;
  getInvalid(id: string): Doc;
}

/** Something stored, and the way to write to it. It is read when its turn comes, since play may go on meanwhile. */
export interface Place {
  name: string;
  uuid: string;
  read(): Stored | null;
  /** Resolves to nothing if the write was refused. */
  write(changes: Data, options: object): Promise<unknown>;
}

const KINDS = ["Actor", "Item", "ActiveEffect", "ChatMessage"] as const;

/** Foundry's types tell every kind of collection apart, which is of no use here. */
export function asShelf(collection: { invalidDocumentIds: Set<string> }): Shelf {
  return collection as Shelf;
}

function stored(document: Doc, invalid: boolean): Stored | null {
  const source = document.toObject();
  const documentName = KINDS.find((kind) => kind === document.documentName);
  const type = typeof source.type === "string" ? source.type : "base";
  // A module's subtypes have a dot in their name, and of the messages only cards are ours.
  if (!documentName || type.includes(".") || (documentName === "ChatMessage" && type === "base")) return null;
  const savedBy = isRecord(source._stats) ? source._stats.systemVersion : null;
  return { documentName, type, source, stale: invalid || savedBy !== game.system.version };
}

function* documentPlaces(document: Doc, invalid: boolean): Generator<Place, void> {
  if (document.documentName === "Token") return yield* tokenPlaces(document);
  if (document.tokens) return yield* placesIn(document.tokens);
  yield {
    name: document.name || document.uuid,
    uuid: document.uuid,
    read: () => stored(document, invalid),
    write: (changes, options) => document.update(changes, options),
  };
  for (const shelf of [document.items, document.effects]) if (shelf) yield* placesIn(shelf);
}

function deltaOf(token: Doc): Data {
  const { delta } = token.toObject();
  return isRecord(delta) ? delta : {};
}

/** Only what the token holds itself: a write to anything that it inherits would copy that into it. */
function* tokenPlaces(token: Doc): Generator<Place, void> {
  const { actorLink, actorId } = token.toObject();
  const id = String(actorId);
  const actors = asShelf(game.actors);
  const actor = token.actor ?? (actors.invalidDocumentIds.has(id) ? actors.getInvalid(id) : null);
  if (actorLink || !actor) return;
  yield {
    name: token.name || token.uuid,
    uuid: token.uuid,
    read() {
      const whole = stored(actor, false);
      return whole && { ...whole, source: deltaOf(token), stale: false };
    },
    write: async (changes, options) => token.actor?.update(changes, options),
  };
  for (const key of ["items", "effects"] as const) {
    const [own, shelf] = [deltaOf(token)[key], token.actor?.[key]];
    const ids = new Set((Array.isArray(own) ? own : []).filter(isRecord).map(({ _id }) => _id));
    if (shelf) yield* placesIn(shelf, (each) => ids.has(each));
  }
}

/** The documents of a collection, invalid ones too, and all that is inside them. */
export function* placesIn(
  shelf: Shelf,
  wanted: (id: unknown) => boolean = () => true,
): Generator<Place, void> {
  const invalid = [...shelf.invalidDocumentIds].filter(wanted);
  for (const document of shelf.contents) {
    if (wanted(document.uuid.split(".").at(-1))) yield* documentPlaces(document, false);
  }
  for (const id of invalid) yield* documentPlaces(shelf.getInvalid(id), true);
}
