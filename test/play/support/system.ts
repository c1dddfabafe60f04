import { existsSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { ROOT } from "../../../practice/server/paths.ts";
import { manifestFaults, readManifest, readPack } from "../../../practice/server/system.ts";

export type System = Awaited<ReturnType<typeof readSystem>>;

/** A system whose files may be spread over several folders. */
export async function readSystem(...folders: string[]) {
  const find = (path: string) => folders.map((folder) => join(folder, path)).find(existsSync);
  const manifest = readManifest(folders.find((folder) => existsSync(join(folder, "system.json")))!);
  const packs = await Promise.all(
    (manifest.packs ?? []).map(async (metadata) => {
      const folder = find(metadata.path ?? `packs/${metadata.name}`)!;
      return { metadata, ...(await readPack(folder, metadata.name, metadata.type)) };
    }),
  );
  return {
    manifest,
    packs,
    find,
    faults: [manifestFaults(manifest), ...packs.map(({ faults }) => faults)].flat(),
  };
}

let shared: Promise<System> | undefined;

/** Magia, unbuilt: the bundled script, the compiled packs and icons, and the rest from the checkout. */
export function magia(): Promise<System> {
  const { scripts, content } = inject("folders");
  return (shared ??= readSystem(scripts, join(content, "system"), ROOT));
}

/** A worker's tables share the packs' documents, so these are read anew after a table has written to one. */
export function forgetMagia() {
  shared = undefined;
}
