import { expect, test } from "vitest";
import { derivedId, fold } from "../../src/rules/text.ts";

test("folding drops case, accents and spare spaces", () => {
  expect(["Curación", " ĽAD ", "Ungüento \t del\nleñador"].map(fold)).toEqual([
    "curacion",
    "lad",
    "unguento del lenador",
  ]);
});

test("a derived id is a document id that depends on every part and on their order", () => {
  const similar = Array.from({ length: 5000 }, (_, index) => ["card", index]);
  const parts = [[], ["ab", "c"], ["a", "bc"], ["c", "ab"], ["á"], ["a"], ...similar];
  const ids = parts.map((each) => derivedId(...each));
  expect(ids.filter((id) => !/^[A-Za-z0-9]{16}$/.test(id))).toEqual([]);
  expect(new Set(ids).size).toBe(parts.length);
  expect(parts.map((each) => derivedId(...each))).toEqual(ids);
});
