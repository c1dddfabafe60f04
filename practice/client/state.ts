// The globals, empty until `boot` fills them. Types only are imported, so every module can import this one.
import type { Collection } from "../common/collection.ts";
import type { DataModel } from "../common/model.ts";
import type { Data } from "../common/objects.ts";
import type { Manifest } from "../common/protocol.ts";
import type { Combats, Scenes, Users, WorldCollection } from "./collections.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Roll } from "./dice/roll.ts";
import type { Document } from "./document.ts";
import type { Actor } from "./documents/actor.ts";
import type { Combat } from "./documents/combat.ts";
import type { User } from "./documents/user.ts";
import type { Frontend } from "./frontend.ts";
import type { Localization } from "./i18n.ts";
import type { ClientSettings } from "./settings.ts";

export interface Game {
  ready: boolean;
  userId: string;
  user: User;
  users: Users;
  actors: WorldCollection<Actor>;
  scenes: Scenes;
  combats: Combats;
  combat: Combat | null;
  collections: Collection<WorldCollection>;
  packs: Collection<CompendiumCollection>;
  system: Manifest;
  documentTypes: Record<string, string[]>;
  i18n: Localization;
  settings: ClientSettings;
  time: { worldTime: number };
}

export interface DocumentConfig extends Data {
  documentClass: typeof Document;
  dataModels: Record<string, typeof DataModel>;
  typeLabels: Record<string, string>;
}

export interface Config extends Data {
  ActiveEffect: DocumentConfig & { expiryAction?: string | null };
  Combat: DocumentConfig & { initiative: { formula: string | null; decimals: number } };
  Dice: { randomUniform(): number; rolls: (typeof Roll)[]; rollModes?: Data };
  queries: Record<string, (data: unknown, context: Data) => unknown>;
  specialStatusEffects: Record<string, string>;
  statusEffects: (Data & { id: string })[];
  time: { turnTime: number; roundTime: number };
}

export interface Placeable {
  document: Document;
}

interface Canvas {
  ready: boolean;
  scene: Document | null;
  tokens: { get(id: string | null): Placeable | undefined; controlled: Placeable[] };
  draw?(scene: Document): Promise<unknown>;
}

export const game = {} as Game;
export const CONFIG = {} as Config;
export const page = {} as { frontend: Frontend };

/** The canvas, if there is one and it is drawn. */
export function readyCanvas(): Canvas | undefined {
  const { canvas } = globalThis as { canvas?: Canvas };
  return canvas?.ready ? canvas : undefined;
}

export const configOf = (name: string): DocumentConfig | undefined =>
  CONFIG[name] as DocumentConfig | undefined;

export function documentClass(name: string): typeof Document {
  const config = configOf(name);
  if (!config) throw new Error(`${name} is not a kind of Document`);
  return config.documentClass;
}
