import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { ROOT } from "../../../practice/server/paths.ts";
import { filesIn, write } from "../../../tools/build/files.ts";

/** A folder with these files, which is removed after the test. */
export function scratch(files: Record<string, string> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "magia-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [file, text] of Object.entries(files)) write(join(folder, file), text);
  return folder;
}

export const contentsOf = (folder: string) =>
  Object.fromEntries(filesIn(folder).map((file) => [file, readFileSync(join(folder, file), "utf8")]));

export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), "utf8"));

/** Runs one of the project's tools as its npm script does. */
export const runTool = (file: string, args: string[], env: Record<string, string> = {}, input = "") =>
  spawnSync(process.execPath, ["--import", "tsx", join("tools", file), ...args], {
    cwd: ROOT,
    env: { ...process.env, ...env },
    input,
    encoding: "utf8",
  });
