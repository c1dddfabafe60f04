import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../practice/server/paths.ts";
import { derivedId } from "../../src/rules/text.ts";
import { withLock } from "../lock.js";
import { filesIn, fingerprint, replaceFolder, write } from "./files.ts";
import { bundleScript } from "./script.ts";

const CACHE = join(ROOT, "node_modules", ".cache", "magia");
const CACHE_LIFE = 30 * 60_000;
const COPIED = ["system.json", "LICENSE", "CREDITS.md", "lang", "templates"];
const TOOLING = ["package-lock.json", "tools/build", "tools/content", "practice/common"];
const CONTENT_INPUTS = [...TOOLING, "system.json", "packs", "src/data", "src/rules"];
const INPUTS = [...TOOLING, ...COPIED, "packs", "src", "styles", "vite.config.ts"];

/** The folder that holds the compiled content of today's sources. */
export async function compiledContent(): Promise<string> {
  const folder = join(CACHE, fingerprint(ROOT, CONTENT_INPUTS));
  await withLock(`${folder}.lock`, async () => {
    if (existsSync(folder)) return utimesSync(folder, new Date(), new Date());
    const { compileContent } = await import("../content/compile.ts");
    await replaceFolder(folder, (draft) => compileContent(join(ROOT, "packs"), draft));
  });
  for (const path of readdirSync(CACHE).map((name) => join(CACHE, name))) {
    const found = statSync(path, { throwIfNoEntry: false });
    const unused = found?.isDirectory() && found.mtimeMs < Date.now() - CACHE_LIFE;
    if (unused) rmSync(path, { recursive: true, force: true });
  }
  return folder;
}

/** A build replaces its folder whole, so it takes only an empty one or an earlier build. */
function checkTarget(dist: string): void {
  if (!existsSync(join(dist, "magia.js")) && filesIn(dist).length > 0) {
    throw new Error(`${dist} holds something other than a build of Magia. Choose another folder.`);
  }
}

/** Builds the system and the sample world. Returns false if both were already up to date. */
export async function buildSystem(dist: string, sampleWorld: string): Promise<boolean> {
  const stampFile = join(CACHE, `${derivedId(dist)}.stamp`);
  return withLock(`${stampFile}.lock`, async () => {
    const inputs = fingerprint(ROOT, INPUTS);
    const stamp = (): string => inputs + fingerprint(dist, [""]) + fingerprint(sampleWorld, [""]);
    if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp()) return false;
    checkTarget(dist);
    const content = await compiledContent();
    await replaceFolder(dist, async (draft) => {
      await bundleScript(draft);
      cpSync(join(content, "system"), draft, { recursive: true });
      for (const path of COPIED) cpSync(join(ROOT, path), join(draft, path), { recursive: true });
    });
    write(sampleWorld, readFileSync(join(content, "sample-world.json")));
    write(stampFile, stamp());
    return true;
  });
}
