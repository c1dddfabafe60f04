// Reads a system's folder as Foundry would, and notes what Foundry would refuse or warn about.
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { isNewerVersion } from "../common/helpers.ts";
import { asData, type Data } from "../common/objects.ts";
import type { Manifest } from "../common/protocol.ts";
import { VERSIONS } from "../common/release.ts";
import { collectionOf, embeddedIn } from "../common/structure.ts";

export interface PackContents {
  documents: Data[];
  folders: Data[];
  faults: string[];
}

const MANIFEST_KEYS = `id type title description authors url license readme bugs changelog flags media version
  compatibility scripts esmodules styles languages packs packFolders relationships socket manifest download
  protected exclusive persistentStorage documentTypes background initiative grid primaryTokenAttribute
  secondaryTokenAttribute`.split(/\s+/);

export function readManifest(systemDir: string): Manifest {
  const file = join(systemDir, "system.json");
  if (!existsSync(file)) throw new Error(`There is no system.json in ${systemDir}. Is the system built?`);
  try {
    const manifest = JSON.parse(readFileSync(file, "utf8")) as Manifest;
    if (!manifest.id || !manifest.title) throw new Error("it needs an id and a title");
    return manifest;
  } catch (cause) {
    throw new Error(`${file} is not a valid manifest: ${(cause as Error).message}`, { cause });
  }
}

export function manifestFaults(manifest: Manifest): string[] {
  return [
    ...Object.keys(manifest)
      .filter((key) => !MANIFEST_KEYS.includes(key))
      .map((key) => `system.json has the unknown key "${key}"`),
    ...Object.entries(manifest.documentTypes ?? {})
      .filter(([, types]) => "base" in types)
      .map(([name]) => `system.json declares the reserved subtype "base" for ${name}`),
    ...(manifest.packs ?? [])
      .filter((pack) => ["Actor", "Item"].includes(pack.type) && pack.system !== manifest.id)
      .map((pack) => `The pack "${pack.name}" must name its system`),
  ];
}

const cache = new Map<string, string>();

/** LevelDB locks and rewrites its folder, so this opens a copy. */
async function readRecords(folder: string): Promise<Map<string, Data>> {
  if (!existsSync(join(folder, "CURRENT"))) return new Map();
  const stamp = readdirSync(folder).map((file) => statSync(join(folder, file)).mtimeMs);
  const key = `${folder} ${stamp.join()}`;
  if (!cache.has(key)) {
    const copy = mkdtempSync(join(tmpdir(), "practice-pack-"));
    try {
      cpSync(folder, copy, { recursive: true });
      const database = new ClassicLevel<string, Data>(copy, { valueEncoding: "json" });
      cache.set(key, JSON.stringify(await database.iterator().all()));
      await database.close();
    } finally {
      rmSync(copy, { recursive: true, force: true });
    }
  }
  return new Map(JSON.parse(cache.get(key) ?? "[]") as [string, Data][]);
}

export async function readPack(folder: string, name: string, type: string): Promise<PackContents> {
  const records = await readRecords(folder);
  const faults = records.size ? [] : [`The pack "${name}" is empty: do its sources lack _key?`];
  const assemble = (kind: string, level: string, id: string): Data[] => {
    const source = records.get(`!${level}!${id}`);
    if (!source) {
      faults.push(`The pack "${name}" lacks !${level}!${id}: does its source lack _key?`);
      return [];
    }
    const { coreVersion } = asData(source._stats);
    if (typeof coreVersion === "string" && isNewerVersion(coreVersion, VERSIONS[13])) {
      faults.push(
        `!${level}!${id} in the pack "${name}" has the coreVersion ${coreVersion}, too new for v13`,
      );
    }
    for (const child of embeddedIn(kind)) {
      const key = collectionOf(child);
      const ids = (source[key] ?? []) as string[];
      source[key] = ids.flatMap((childId) => assemble(child, `${level}.${key}`, `${id}.${childId}`));
    }
    return [source];
  };
  const all = (kind: string): Data[] =>
    [...records.keys()]
      .map((key) => key.split("!"))
      .filter(([, level]) => level === collectionOf(kind))
      .flatMap(([, level = "", id = ""]) => assemble(kind, level, id));
  return { documents: all(type), folders: all("Folder"), faults };
}
