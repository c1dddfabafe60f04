import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join, sep } from "node:path";

/** Every file under a folder, as sorted relative paths with forward slashes. A missing folder has none. */
export function filesIn(folder: string): string[] {
  if (!fs.existsSync(folder)) return [];
  return fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => fs.statSync(join(folder, file), { throwIfNoEntry: false })?.isFile())
    .map((file) => file.split(sep).join("/"))
    .sort();
}

/** A hash of the names and contents of some files and folders. */
export function fingerprint(root: string, paths: string[]): string {
  const hash = createHash("sha256");
  for (const path of paths) {
    const found = fs.statSync(join(root, path), { throwIfNoEntry: false });
    for (const file of found?.isFile() ? [""] : filesIn(join(root, path))) {
      hash.update(`${path}/${file}\0`).update(fs.readFileSync(join(root, path, file)));
    }
  }
  return hash.digest("hex").slice(0, 20);
}

export function write(file: string, content: string | Uint8Array): void {
  fs.mkdirSync(dirname(file), { recursive: true });
  const draft = `${file}.${process.pid}.tmp`;
  fs.writeFileSync(draft, content);
  fs.renameSync(draft, file);
}

export function writeJson(file: string, value: unknown): void {
  write(file, `${JSON.stringify(value, null, 2)}\n`);
}

/** Fills a new folder beside `target` and swaps it in, so that a failure leaves `target` as it was. */
export async function replaceFolder(target: string, fill: (draft: string) => unknown): Promise<void> {
  fs.mkdirSync(dirname(target), { recursive: true });
  const scratch = fs.mkdtempSync(join(dirname(target), `.${basename(target)}-`));
  const [draft, old] = [join(scratch, "new"), join(scratch, "old")];
  try {
    fs.mkdirSync(draft);
    await fill(draft);
    if (fs.lstatSync(target, { throwIfNoEntry: false })) fs.renameSync(target, old);
    fs.renameSync(draft, target);
  } catch (error) {
    if (fs.lstatSync(old, { throwIfNoEntry: false })) fs.renameSync(old, target);
    fs.rmSync(scratch, { recursive: true, force: true });
    throw error;
  }
  fs.rmSync(scratch, { recursive: true, force: true });
}
