import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/rules/languages.ts";
import { parseTypedNumber, typedText } from "../../src/rules/typed-number.ts";

test.each([
  ["1,5", 1.5],
  ["1.5", 1.5],
  [" ,5 ", 0.5],
  ["3,", 3],
  ["0,125", 0.125],
  ["−2", -2],
  ["+ 2", 2],
  ["-0", 0],
  ["10 000", 10_000],
  ["1\u00a0500,25", 1500.25],
  ["1,500", "ambiguous"],
  ["12.000", "ambiguous"],
  ["", "none"],
  ["1 5", "none"],
  ["1,5,2", "none"],
  ["0x10", "none"],
  ["3 m", "none"],
  ["9".repeat(400), "none"],
])("typing %j gives %j", (typed, value) => expect(parseTypedNumber(typed)).toBe(value));

test.each(LANGUAGES)("what a field shows in %s reads back as the same number", (language) => {
  for (let thousandths = -2000; thousandths <= 12_000; thousandths += 125)
    expect(parseTypedNumber(typedText(thousandths / 1000, language))).toBe(thousandths / 1000);
});
