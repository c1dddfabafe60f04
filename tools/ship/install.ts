import { cpSync, existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { replaceFolder } from "../build/files.ts";

function idIn(folder: string): unknown {
  try {
    return (JSON.parse(readFileSync(join(folder, "system.json"), "utf8")) as { id?: unknown }).id;
  } catch {
    return undefined;
  }
}

/** Why what is at `target` is not an installed copy that can be thrown away, if it is not. */
function reasonToKeep(target: string): string | undefined {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found) return undefined;
  if (found.isSymbolicLink()) return "is a link to another folder";
  if (!found.isDirectory()) return "is not a folder";
  if (existsSync(join(target, ".git"))) return "is a git checkout";
  return idIn(target) === "magia" || readdirSync(target).length === 0 ? undefined : "does not hold Magia";
}

/** Copies the built system into Foundry's Data folder, in place of any older copy. Returns where it went. */
export async function installSystem(dist: string, data: string): Promise<string> {
  if (idIn(dist) !== "magia") throw new Error(`There is no built system in ${dist}. Run npm run build.`);
  const target = join(data, "systems", "magia");
  const reason = reasonToKeep(target);
  if (reason) throw new Error(`${target} ${reason}, so it was left alone. Move it away and try again.`);
  try {
    await replaceFolder(target, (draft) => cpSync(dist, draft, { recursive: true }));
  } catch (cause) {
    const advice = "Close Foundry, check that you may write there, and try again.";
    throw new Error(`${target} could not be written: ${(cause as Error).message}\n${advice}`, { cause });
  }
  return target;
}
