import { readFileSync } from "node:fs";
import { join } from "node:path";

/** What the tools read of system.json. */
export interface Manifest {
  id: string;
  version: string;
  grid: { type: number; distance: number; units: string };
  packs: { name: string; path: string }[];
  download?: string;
  manifest?: string;
  url?: string;
  bugs?: string;
  readme?: string;
  media?: { type: string; url: string; thumbnail?: string }[];
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "system.json"), "utf8")) as Manifest;
}
