import type { Data } from "../../practice/common/objects.ts";
import { ROOT } from "../../practice/server/paths.ts";
import { readManifest } from "../build/manifest.ts";

/** A document's data, as a pack or a world stores it. */
export interface Source extends Data {
  _id: string;
  name: string;
  items?: Source[];
  pages?: Source[];
}

export const MANIFEST = readManifest(ROOT);
export const SORT_STEP = 100_000;

/** The first stable v13. Foundry refuses a document that is stamped with a newer version than its own. */
const CORE_VERSION = "13.341";

export function stats(compendiumSource: string | null = null): Data {
  return {
    coreVersion: CORE_VERSION,
    systemId: MANIFEST.id,
    systemVersion: MANIFEST.version,
    compendiumSource,
  };
}
