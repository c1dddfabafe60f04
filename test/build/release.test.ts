import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../practice/server/paths.ts";
import { addressesFor, checkTag, linksFor } from "../../tools/ship/release.ts";
import { contentsOf, readJson, runTool, scratch } from "./support/scratch.ts";

describe("the addresses", () => {
  test.each([
    ["https://example.org/magia/magia.zip", "https://example.org/magia/system.json"],
    [
      "https://example.org/me/magia/releases/download/v1.2.0/magia.zip",
      "https://example.org/me/magia/releases/latest/download/system.json",
    ],
  ])("%s has its manifest at %s", (download, manifest) => {
    expect(addressesFor({ download })).toEqual({ download, manifest });
  });

  test("a manifest address can be set, and none is made up", () => {
    const both = { download: "https://example.org/a.zip", manifest: "https://example.org/b/system.json" };
    expect(addressesFor(both)).toEqual(both);
    expect(addressesFor({ download: "", manifest: "" })).toEqual({});
  });

  test.each(["magia.zip", "file:///magia.zip"])("%s is refused", (address) => {
    expect(() => addressesFor({ download: address })).toThrow("download address must be a whole http");
    expect(() => addressesFor({ manifest: address })).toThrow("manifest address must be a whole http");
  });
});

describe("npm run package", () => {
  const built = () => scratch({ "system.json": '{"id":"magia","version":"1.2.0"}', "lang/sk.json": '"kôl"' });

  test("zips the build with the published manifest at its root, the same each time", () => {
    const [MAGIA_DIST, out, again] = [built(), scratch(), scratch()];
    const download = "https://example.org/magia.zip";
    expect(runTool("package.ts", ["--out", out, "--download", download], { MAGIA_DIST }).status).toBe(0);
    const zip = readFileSync(join(out, "magia.zip"));
    const files = unzipSync(zip);
    expect(Object.keys(files)).toEqual(["lang/sk.json", "system.json"]);
    expect(strFromU8(files["lang/sk.json"]!)).toBe('"kôl"');
    expect(readJson(out, "system.json")).toMatchObject({ version: "1.2.0", download });
    expect(JSON.parse(strFromU8(files["system.json"]!))).toEqual(readJson(out, "system.json"));

    runTool("package.ts", ["--out", again], { MAGIA_DIST, MAGIA_DOWNLOAD_URL: download });
    expect(readFileSync(join(again, "magia.zip"))).toEqual(zip);
  });

  test("links a release to its repository, and to pictures that are there", () => {
    const [out, url] = [scratch(), "https://example.org/me/magia"];
    const download = `${url}/releases/download/v1.2.0/magia.zip`;
    runTool("package.ts", ["--out", out, "--download", download], { MAGIA_DIST: built() });
    const manifest = readJson(out, "system.json");
    expect(manifest).toMatchObject({ url, bugs: `${url}/issues`, readme: `${url}/blob/v1.2.0/README.md` });
    const files = manifest.media.map((each: any) => each.url.replace(`${url}/raw/v1.2.0/`, ""));
    expect(files.map((file: string) => existsSync(join(ROOT, file)))).toEqual([true, true, true]);
    expect(linksFor("https://example.org/magia.zip")).toEqual({});
    expect(readJson(ROOT, "system.json").compatibility).not.toHaveProperty("verified");
  });

  test("writes nothing for a bad address", () => {
    const out = scratch();
    const { status, stderr } = runTool("package.ts", ["--out", out, "--download", "here"], {
      MAGIA_DIST: built(),
    });
    expect([status, contentsOf(out)]).toEqual([1, {}]);
    expect(stderr).toContain('not "here"');
  });
});

describe("a release's tag", () => {
  test("must be the manifest's version", () => {
    const { version } = readJson(ROOT, "system.json");
    expect(runTool("check-tag.ts", [`v${version}`]).status).toBe(0);
    const { status, stderr } = runTool("check-tag.ts", [`v${version}1`]);
    expect(status).toBe(1);
    expect(stderr).toContain(`disagrees with system.json, which needs v${version}.`);
  });

  test("is refused while package.json has another version", () => {
    const root = scratch({ "system.json": '{"version":"1.2.0"}', "package.json": '{"version":"1.1.0"}' });
    expect(() => checkTag("v1.2.0", root)).toThrow("package.json has 1.1.0, but system.json has 1.2.0");
  });
});
