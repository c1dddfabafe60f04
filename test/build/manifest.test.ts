import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SchemaField } from "../../practice/common/nested-fields.ts";
import { HTMLField } from "../../practice/common/scalar-fields.ts";
import { ROOT } from "../../practice/server/paths.ts";
import { manifestFaults } from "../../practice/server/system.ts";
import { readContent } from "../../tools/content/content.ts";
import { models } from "../../tools/content/models.ts";
import { template } from "../../tools/content/template.ts";
import { contentsOf, readJson } from "./support/scratch.ts";

const manifest = readJson(ROOT, "system.json");

const mapValues = <T>(object: Record<string, T>, change: (value: T) => unknown) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

const htmlFields = (schema: SchemaField): string[] =>
  Object.entries(schema.fields).flatMap(([name, field]) => {
    if (field instanceof SchemaField) return htmlFields(field).map((inner) => `${name}.${inner}`);
    return field instanceof HTMLField ? [name] : [];
  });

describe("system.json", () => {
  test("declares the models' subtypes and their HTML fields", () => {
    expect(
      mapValues<any>(manifest.documentTypes, (types) => mapValues<any>(types, (t) => t.htmlFields ?? [])),
    ).toEqual(mapValues(models, (types) => mapValues(types, (Model) => htmlFields(Model.schema))));
  });

  test("claims no verified version and no address, and has the package's version", () => {
    expect(manifest.compatibility).toEqual({ minimum: "13.350" });
    expect(JSON.stringify(manifest)).not.toMatch(/https?:/);
    expect(manifest.version).toBe(readJson(ROOT, "package.json").version);
    expect(manifestFaults(manifest)).toEqual([]);
  });

  test("files each pack under its language, and hides only the actors from players", () => {
    const { packs, packFolders } = manifest;
    expect(packFolders.flatMap((folder: any) => folder.packs)).toEqual(packs.map(({ name }: any) => name));
    expect(
      packs.filter(({ ownership }: any) => ownership.PLAYER !== "OBSERVER").map(({ name }: any) => name),
    ).toEqual(["actors-en", "actors-es", "actors-sk"]);
  });
});

test("template.json is current (npm run template writes it)", () => {
  expect(readJson(ROOT, "template.json")).toEqual(template());
});

test("the shipped sources make the declared packs, and every icon that the code names", () => {
  const { packs, icons } = readContent(join(ROOT, "packs"));
  expect([...packs].map(([name, { documentName }]) => [name, documentName])).toEqual(
    manifest.packs.map(({ name, type }: any) => [name, type]),
  );
  const code = ["src", "templates", "styles"].flatMap((folder) =>
    Object.values(contentsOf(join(ROOT, folder))),
  );
  const named = [
    ...[
      ...code.join().matchAll(/(?<=icons\/)[\w-]+(?=\.svg)|(?<=")(?:status|deed|type)-\w+(?=\.svg)/g),
    ].flat(),
    ...Object.keys({ ...models.Actor, ...models.Item }).map((type) => `type-${type}`),
    ...["casting-1-2", "casting-10-10"],
  ];
  expect(named.filter((name) => !icons.has(name))).toEqual([]);
  for (const svg of icons.values()) expect(svg).toMatch(/^<svg [^>]*width="512" height="512"/);
});
