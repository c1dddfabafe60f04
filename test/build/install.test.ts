import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeJson } from "../../tools/build/files.ts";
import { findDataFolder } from "../../tools/ship/data-folder.ts";
import { installSystem } from "../../tools/ship/install.ts";
import { contentsOf, runTool, scratch } from "./support/scratch.ts";

const MANIFEST = '{"id":"magia"}';
const BUILD = { "system.json": MANIFEST, "magia.js": "new" };
const mac = (home: string) => ({ platform: "darwin", home, env: {} });
const MAC_FOLDER = "Library/Application Support/FoundryVTT";

describe("finding Foundry's data", () => {
  test.each([
    ["win32", "AppData/Local/FoundryVTT", ""],
    ["win32", "elsewhere/FoundryVTT", "LOCALAPPDATA"],
    ["darwin", MAC_FOLDER, ""],
    ["linux", ".local/share/FoundryVTT", ""],
    ["linux", "FoundryVTT", ""],
    ["linux", "elsewhere/FoundryVTT", "XDG_DATA_HOME"],
    ["linux", "elsewhere", "FOUNDRY_VTT_DATA_PATH"],
  ])("on %s, in %s %s", (platform, folder, variable) => {
    const home = scratch({ [`${folder}/Data/worlds/README.txt`]: "" });
    const env = { [variable]: join(home, "elsewhere") };
    expect(findDataFolder(undefined, { platform, home, env })).toBe(join(home, folder, "Data"));
  });

  test("follows the dataPath of Foundry's options, and says when it leads nowhere", () => {
    const home = scratch({ [`${MAC_FOLDER}/Data/old.txt`]: "" });
    writeJson(join(home, MAC_FOLDER, "Config/options.json"), { dataPath: join(home, "games") });
    expect(() => findDataFolder(undefined, mac(home))).toThrow("which holds no Data folder");
    mkdirSync(join(home, "games/Data"), { recursive: true });
    expect(findDataFolder(undefined, mac(home))).toBe(join(home, "games/Data"));
  });

  test("names options that cannot be read", () => {
    const home = scratch({ [`${MAC_FOLDER}/Config/options.json`]: "{" });
    expect(() => findDataFolder(undefined, mac(home))).toThrow("options.json cannot be read");
  });

  test("says where it looked, and makes no folder", () => {
    const home = scratch();
    expect(() => findDataFolder(undefined, mac(home))).toThrow(join(home, MAC_FOLDER));
    expect(() => findDataFolder(join(home, "typo"), mac(home))).toThrow("is not Foundry's user data folder");
    expect(readdirSync(home)).toEqual([]);
  });

  test.each(["", "Data", "Data/systems"])("takes the named folder FoundryVTT/%s", (inner) => {
    const folder = scratch({ "Data/systems/README.txt": "" });
    expect(findDataFolder(join(folder, inner), mac(scratch()))).toBe(join(folder, "Data"));
  });
});

describe("installing", () => {
  test("magia install replaces an older copy whole, and touches nothing else", () => {
    const others = { "Data/systems/other/system.json": "{}", "Data/worlds/mine/world.json": "{}" };
    const folder = scratch({
      ...others,
      "Data/systems/magia/system.json": MANIFEST,
      "Data/systems/magia/stale.js": "old",
    });
    const { status, stdout } = runTool("command.ts", ["install", folder], { MAGIA_DIST: scratch(BUILD) });
    expect(status).toBe(0);
    expect(stdout).toContain(join(folder, "Data/systems/magia"));
    expect(contentsOf(folder)).toEqual({
      ...others,
      "Data/systems/magia/system.json": MANIFEST,
      "Data/systems/magia/magia.js": "new",
    });
    expect(readdirSync(join(folder, "Data/systems"))).toEqual(["magia", "other"]);
  });

  test("makes systems/ in a new Data folder", async () => {
    expect(contentsOf(await installSystem(scratch(BUILD), scratch()))).toEqual(BUILD);
  });

  test.each([
    ["does not hold Magia", { "systems/magia/system.json": '{"id":"other"}' }],
    ["does not hold Magia", { "systems/magia/notes.txt": "mine" }],
    ["is a git checkout", { "systems/magia/system.json": MANIFEST, "systems/magia/.git/HEAD": "main" }],
    ["is not a folder", { "systems/magia": "text" }],
  ])("leaves alone what %s", async (reason, files) => {
    const data = scratch(files);
    await expect(installSystem(scratch(BUILD), data)).rejects.toThrow(reason);
    expect(contentsOf(data)).toEqual(files);
  });

  test("leaves alone a link to a working copy", async () => {
    const [data, linked] = [scratch({ "systems/README.txt": "" }), scratch({ "system.json": MANIFEST })];
    symlinkSync(linked, join(data, "systems/magia"), "junction");
    await expect(installSystem(scratch(BUILD), data)).rejects.toThrow("is a link");
    expect(contentsOf(linked)).toEqual({ "system.json": MANIFEST });
  });

  test("keeps the old copy when there is no build", async () => {
    const data = scratch({ "systems/magia/system.json": MANIFEST });
    await expect(installSystem(scratch(), data)).rejects.toThrow("no built system");
    expect(contentsOf(data)).toEqual({ "systems/magia/system.json": MANIFEST });
  });
});

test("an unknown command fails with the usage", () => {
  const { status, stderr } = runTool("command.ts", ["instal"]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/Unknown command "instal"[^]*magia install \[DIR\]/);
});
