import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { fingerprint, replaceFolder, write } from "../../tools/build/files.ts";
import { isInstalled } from "../../tools/installed.js";
import { withLock } from "../../tools/lock.js";
import { contentsOf, runTool, scratch } from "./support/scratch.ts";

describe("the dependencies", () => {
  const lock = (version: string, more = {}) =>
    JSON.stringify({ packages: { "": {}, "node_modules/ws": { version }, ...more } });
  const RECORD = "node_modules/.package-lock.json";
  const WS = "node_modules/ws/index.js";
  const forMac = { "node_modules/fsevents": { version: "2.0.0", optional: true } };

  test.each([
    ["a fresh clone", false, {}],
    ["an interrupted install", false, { [WS]: "" }],
    ["an older install", false, { [WS]: "", [RECORD]: lock("7.0.0") }],
    ["a deleted package", false, { [RECORD]: lock("8.0.0") }],
    ["all but another platform's", true, { [WS]: "", [RECORD]: lock("8.0.0") }],
  ])("%s counts as installed: %s", (_, installed, files) => {
    expect(isInstalled(scratch({ "package-lock.json": lock("8.0.0", forMac), ...files }))).toBe(installed);
  });
});

describe("a lock", () => {
  test("lets one work at a time, even after a failure", async () => {
    const file = join(scratch(), "lock");
    const steps: string[] = [];
    const work = async () => {
      steps.push("in");
      await setImmediate();
      steps.push("out");
      throw new Error("failed");
    };
    await Promise.allSettled([withLock(file, work), withLock(file, work)]);
    expect(steps).toEqual(["in", "out", "in", "out"]);
    expect(existsSync(file)).toBe(false);
  });

  test("is taken over from a process that has ended", async () => {
    const { pid } = spawnSync(process.execPath, ["--version"]);
    expect(await withLock(join(scratch({ lock: String(pid) }), "lock"), () => "done")).toBe("done");
  });
});

describe("a build", () => {
  test("that fails leaves the last one whole, and nothing beside it", async () => {
    const folder = scratch({ "dist/magia.js": "old" });
    const failing = replaceFolder(join(folder, "dist"), (draft) => {
      write(join(draft, "magia.js"), "half");
      throw new Error("failed");
    });
    await expect(failing).rejects.toThrow("failed");
    expect(contentsOf(folder)).toEqual({ "dist/magia.js": "old" });
    expect(readdirSync(folder)).toEqual(["dist"]);
  });

  test("never replaces a folder that holds something else", () => {
    const MAGIA_DIST = scratch({ "system.json": '{"id":"other"}', "notes.txt": "mine" });
    const { status, stderr } = runTool("build.ts", [], { MAGIA_DIST });
    expect([status, Object.keys(contentsOf(MAGIA_DIST))]).toEqual([1, ["notes.txt", "system.json"]]);
    expect(stderr).toContain("holds something other than a build of Magia");
  });

  test("is stale once an input is edited, renamed or added", () => {
    const print = (files: Record<string, string>) => fingerprint(scratch(files), ["src", "system.json"]);
    const changed = [{ "src/a": "2" }, { "src/b": "1" }, { "src/a": "1", "system.json": "" }].map(print);
    expect(new Set([print({ "src/a": "1" }), ...changed]).size).toBe(4);
    expect(print({ "src/a": "1", "README.md": "" })).toBe(print({ "src/a": "1" }));
  });
});
