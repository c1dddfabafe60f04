import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../practice/server/paths.ts";
import { filesIn } from "../../tools/build/files.ts";

test("no text is sized in pixels, which Foundry's font size setting would not change", () => {
  const folder = join(ROOT, "styles");
  const fixed = filesIn(folder).flatMap((file) => {
    const found =
      readFileSync(join(folder, file), "utf8").match(/\b(font(-size)?|line-height):[^;]*\dpx/g) ?? [];
    return found.map((rule) => `${file}: ${rule}`);
  });
  expect(fixed).toEqual([]);
});
