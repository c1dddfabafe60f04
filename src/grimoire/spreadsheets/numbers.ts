import type { Language } from "../../rules/languages.ts";
import { LIMITS } from "../../rules/limits.ts";
import { fold } from "../../rules/text.ts";
import type { Reading } from "./context.ts";

const COUNTING = [
  "zero cero nula",
  "one un uno una jeden jedna jedno jednu",
  "two dos dva dve",
  "three tres tri",
  "four cuatro styri",
  "five cinco pat",
  "six seis sest",
  "seven siete sedem",
  "eight ocho osem",
  "nine nueve devat",
  "ten diez desat",
  "eleven once jedenast",
  "twelve doce dvanast",
  "thirteen trece trinast",
  "fourteen catorce strnast",
  "fifteen quince patnast",
  "sixteen dieciseis sestnast",
  "seventeen diecisiete sedemnast",
  "eighteen dieciocho osemnast",
  "nineteen diecinueve devatnast",
  "twenty veinte dvadsat",
];
const OTHERS: [number, string][] = [
  [0.5, "half medio media pol ½ 1/2"],
  [0.25, "quarter cuarto stvrt ¼ 1/4"],
  [24, "twenty-four veinticuatro dvadsatstyri"],
  [30, "thirty treinta tridsat"],
  [40, "forty cuarenta styridsat"],
  [50, "fifty cincuenta patdesiat"],
  [60, "sixty sesenta sestdesiat"],
  [100, "hundred cien sto"],
];
const WORDS = new Map(
  [...COUNTING.entries(), ...OTHERS].flatMap(([value, words]) =>
    words.split(" ").map((word) => [word, value]),
  ),
);

export function numberInWords(text: string): number | undefined {
  return WORDS.get(text);
}

/** Folds a cell, and gives every dash that people use as a minus the same form. */
export function plain(text: string): string {
  return fold(text).replace(/[−–]/g, "-");
}

function ambiguous(whole: string, mark: string, rest: string, reading: Reading): number {
  const [decimal, thousands] = [Number(`${whole}.${rest}`), Number(whole + rest)];
  const { session } = reading;
  const meaning = reading.ask(mark === "." ? "point" : "comma", "MAGIA.Spreadsheet.Ask.number", [
    {
      value: "decimal",
      label: session.say("MAGIA.Spreadsheet.Ask.decimal", { n: writeNumber(decimal, session.language) }),
    },
    { value: "thousands", label: session.say("MAGIA.Spreadsheet.Ask.thousands", { n: thousands }) },
  ]);
  return meaning === "decimal" ? decimal : thousands;
}

/** A number in figures or in words, from `plain` text; null if it is neither. `1.500` is asked about. */
export function parseNumber(text: string, reading: Reading): number | null {
  const [, sign, body = ""] = /^([+-]?) ?(.*)$/.exec(text) ?? [];
  const signed = (value: number): number => (sign === "-" ? 0 - value : value);
  const word = WORDS.get(body);
  if (word !== undefined) return signed(word);

  const [, whole, mark = "", rest = ""] = /^([1-9]\d{0,2})([.,])(\d{3})$/.exec(body) ?? [];
  if (whole && !reading.column.exact) return signed(ambiguous(whole, mark, rest, reading));
  if (/^(?:\d+|\d*[.,]\d+)(?:e[+-]\d+)?$/.test(body)) return signed(Number(body.replace(",", ".")));
  const grouped = /^([1-9]\d{0,2}([ .,'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(body);
  return grouped && signed(Number(`${grouped[1]?.replace(/\D/g, "")}.${grouped[3] ?? 0}`));
}

export function checkWhole(
  value: number | null,
  min: number,
  max: number,
  reading: Reading,
  key = "MAGIA.Spreadsheet.Cell.whole",
): number {
  if (value !== null && Number.isInteger(value) && value >= min && value <= max) return value;
  throw reading.refuse(key, { min, max });
}

/** `around` is what may stand beside the number: "Dif. 16", "3 de Poder". */
export function readWhole(reading: Reading, min: number, max: number, around: RegExp): number {
  return checkWhole(parseNumber(plain(reading.text).replace(around, "").trim(), reading), min, max, reading);
}

/** A distance in metres, from `plain` text; null if it is none. */
export function parseMetres(text: string, reading: Reading): number | null {
  const [, amount = "", unit = ""] = /^(.*?) ?(km|kilomet\w+|m|mts?|met(?:er|r)\w*)?\.?$/.exec(text) ?? [];
  const value = parseNumber(text, reading) ?? parseNumber(amount, reading);
  if (value === null) return null;
  const metres = unit.startsWith("k") ? value * 1000 : value;
  if (metres < 0 || metres > LIMITS.metres)
    throw reading.refuse("MAGIA.Spreadsheet.Cell.metres", { max: LIMITS.metres });
  return metres;
}

/** Three decimals get a fourth, so that they cannot be taken for thousands. */
export function writeNumber(value: number, language: Language): string {
  const text = String(value).replace(/^[1-9]\d{0,2}\.\d{3}$/, "$&0");
  return language === "en" ? text : text.replace(".", ",");
}
