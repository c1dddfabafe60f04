import { isRecord } from "../record.ts";

export type Data = Record<string, unknown>;

/** One stored document, as a step sees it. */
export interface Stored {
  documentName: "Actor" | "Item" | "ActiveEffect" | "ChatMessage";
  type: string;
  /** Any part may be missing: an unlinked token's actor holds only what differs from its base actor. */
  source: Data;
  /** Foundry may have repaired it while loading, so that what is stored differs from `source`. */
  stale: boolean;
}

export interface Step {
  /** The format that it leads to. */
  to: number;
  /** What to write, as nested objects. A step may meet its own results, or later ones, and must leave them alone. */
  changes(stored: Stored): Data | null;
}

/** As an update does: objects merge, and all else is replaced. Neither argument changes. */
function merged(base: Data, changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]) => {
    const old = base[key];
    return [key, isRecord(old) && isRecord(value) ? merged(old, value) : value] as const;
  });
  return { ...base, ...Object.fromEntries(entries) };
}

/** What some steps change, as one update, so that no document is ever stored between two formats. */
export function upgrade(steps: readonly Step[], stored: Stored): Data | null {
  let all: Data = {};
  for (const step of steps) {
    all = merged(all, step.changes({ ...stored, source: merged(stored.source, all) }) ?? {});
  }
  return Object.keys(all).length > 0 ? all : null;
}
