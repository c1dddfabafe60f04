import { type FieldShape, isAtRest } from "../../data/spell-field.ts";
import { WHO_CHOICE } from "../../data/spell-fields.ts";
import type { Psychic } from "../../rules/d20/values.ts";
import type { Language } from "../../rules/languages.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { RuleSetId } from "../../rules/roll.ts";
import { groupCodec, variantsCodec } from "./compounds.ts";
import type { Codec, Reading, Style } from "./context.ts";
import { isFormatted, toHtml, toText } from "./description.ts";
import * as effects from "./effects.ts";
import { blankSpell, type ColumnId, describedAs, type FieldId, type Fields } from "./fields.ts";
import { parseMetres, parseNumber, plain, readWhole, writeNumber } from "./numbers.ts";
import { phrase } from "./phrases.ts";
import { readRounds, readSpan, writeSpan } from "./spans.ts";
import * as words from "./vocabulary.ts";

const IMAGE = /^data:image\/|\.(?:apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(?:\?.*)?$/i;

const text: Codec<string> = { read: (reading) => reading.text, write: (value) => value };
const span = { read: readSpan, write: writeSpan };

const formula: Codec<string> = {
  read: (reading) => effects.readFormula(reading),
  write: (value, { ruleSet }) => effects.writeFormula(value, ruleSet),
};

const flag: Codec<boolean> = {
  read: (reading) =>
    reading.choose(words.ANSWER, plain(reading.text).replace(/^([01])[.,]0+$/, "$1")) === "yes",
  write: (value, { language }) => phrase(language, words.ANSWER.label(value ? "yes" : "no")),
};

function oneOf<T extends string>(choice: words.Vocabulary<T>): Codec<T> {
  return {
    read: (reading) => reading.choose(choice),
    write: (value, { language }) => phrase(language, choice.label(value)),
  };
}

/** A number that may be empty, or that starts at 0, may also be given as "none". */
function whole(shape: Extract<FieldShape, { type: "whole" }>): Codec<number | null> {
  const { min, max, initial, unit = /^$/ } = shape;
  return {
    read: (reading) =>
      !initial && words.isNone(reading.text) ? initial : readWhole(reading, min, max, unit),
    write: (value) => (value === null || isAtRest(shape, value) ? "" : String(value)),
  };
}

function optional<T>(codec: Codec<T>): Codec<T | null> {
  return {
    read: (reading) => (words.isNone(reading.text) ? null : codec.read(reading)),
    write: (value, style) => (value === null ? "" : codec.write(value, style)),
  };
}

function writeMetres(value: number, language: Language): string {
  return `${writeNumber(value, language)} m`;
}

/** Words such as "sight" set no distance. */
function readRange(reading: Reading): number | null {
  const metres = parseMetres(plain(reading.text), reading);
  if (metres !== null || words.isNone(reading.text)) return metres;
  if (/\d/.test(reading.text)) throw reading.refuse("MAGIA.Spreadsheet.Cell.metres", { max: LIMITS.metres });
  reading.note("MAGIA.Spreadsheet.Note.range");
  return null;
}

const STAYING = words.vocabularyOf({
  values: ["zone", "aura"] as const,
  label: (id: string) => `MAGIA.Tag.${id}`,
});

/** "Cono 6 m, desde quien lo lanza", "cono de 6 metros", or "Círculo 3 m, Solo enemigos, Zona". */
function readArea(reading: Reading): Fields["area"] {
  const blank = blankSpell(reading.ruleSet).area;
  if (words.isNone(reading.text)) return blank;
  const [figure = "", ...remarks] = plain(reading.text).split(/[,;] | ?\(/);
  const WHO = words.vocabularyOf(WHO_CHOICE);
  const who = remarks.map((each) => WHO.find(each)).find(Boolean) ?? "all";
  const staying = remarks.map((each) => STAYING.find(each)).find(Boolean);
  const [from = "", ...more] = remarks.filter((each) => !WHO.find(each) && !STAYING.find(each));
  const parts = figure.split(" ").filter((word) => !/^(?:de|of|s|o)$/.test(word));
  const shapes = new Set(parts.flatMap((word) => words.SHAPE.find(word) ?? []));
  const size = parseMetres(parts.filter((word) => !words.SHAPE.find(word)).join(" "), reading);
  const [shape] = shapes;
  if (!shape || shapes.size > 1 || size === null || more.length > 0)
    throw reading.refuse("MAGIA.Spreadsheet.Cell.area");
  const usual = shape === "circle" && staying !== "aura" ? "target" : "caster";
  const origin = from ? reading.choose(words.ORIGIN, from) : usual;
  return { shape, size, origin, who, stays: Boolean(staying), follows: staying === "aura" };
}

function writeArea(
  { shape, size, origin, who, stays, follows }: Fields["area"],
  { language }: Style,
): string {
  if (!shape) return "";
  const from = phrase(language, words.ORIGIN.label(origin)).toLowerCase();
  const remarks = [who !== "all" && WHO_CHOICE.label(who), stays && STAYING.label(follows ? "aura" : "zone")];
  return [
    `${phrase(language, words.SHAPE.label(shape))} ${writeMetres(size, language)}`,
    from,
    ...remarks.flatMap((key) => (key ? phrase(language, key).toLowerCase() : [])),
  ].join(", ");
}

/** A plain yes means that a save negates it. */
function readSave(reading: Reading): Psychic {
  const save = words.ANSWER.find(reading.text) === "yes" ? "negates" : words.SAVE.find(reading.text);
  if (!save) throw reading.refuse("MAGIA.Spreadsheet.Cell.psychic");
  return save;
}

/** The columns that are no described field, and those that people write in a way of their own. */
const OWN_CODECS: { [Id in FieldId]?: Codec<Fields[Id]> } = {
  name: text,
  ruleSet: oneOf(words.RULE_SET),
  psychic: optional({ ...oneOf(words.SAVE), read: readSave }),
  rounds: { read: readRounds, write: String },
  expiry: {
    ...span,
    write: (value, style) => (value.unit === "manual" && !value.text ? "" : writeSpan(value, style)),
  },
  img: {
    ...text,
    read: (reading) => {
      if (!IMAGE.test(reading.text)) throw reading.refuse("MAGIA.Spreadsheet.Cell.image");
      return reading.text;
    },
  },
};

const CODECS = {
  text,
  flag,
  formula,
  span,
  html: { read: (reading) => toHtml(reading.text), write: toText },
  changes: { read: effects.readChanges, write: effects.writeChanges },
  summons: { read: effects.readSummons, write: effects.writeSummons },
  metres: {
    read: readRange,
    write: (value: number | null, { language }) => (value === null ? "" : writeMetres(value, language)),
  },
  area: { read: readArea, write: writeArea },
} satisfies Record<string, Codec<unknown>>;

function decimal(max: number): Codec<number> {
  return {
    read(reading) {
      const number = parseNumber(plain(reading.text), reading);
      if (number === null || number < 0 || number > max)
        throw reading.refuse("MAGIA.Spreadsheet.Cell.decimal", { max });
      return number;
    },
    write: (value, { language }) => (value === 0 ? "" : writeNumber(value, language)),
  };
}

function codecOf(id: FieldId, ruleSet?: RuleSetId): Codec<unknown> {
  const described = describedAs(id, ruleSet) ?? describedAs(id);
  return OWN_CODECS[id] ?? (described ? codecFor(id, described) : text);
}

function codecFor(id: string, described: FieldShape): Codec<unknown> {
  if (described.type === "whole") return whole(described);
  if (described.type === "decimal") return decimal(described.max);
  if (described.type === "group") return groupCodec(id, described.fields, codecFor);
  if (described.type === "variants") return variantsCodec(readField, writeCell);
  if (described.type !== "choice") return CODECS[described.type];
  const codec = oneOf(words.vocabularyOf(described.choice));
  return described.none ? optional(codec) : codec;
}

export function isFreeText(id: FieldId): boolean {
  return id === "description" || codecOf(id) === text;
}

/** What a cell sets. A d20 delivery may come with its range, or be just that: "na diaľku, 30 m". */
export function readField(id: FieldId, reading: Reading): Partial<Fields> {
  if (id === "psychic" && /^0(?:[.,]0+)?$/.test(reading.text)) return { psychic: null };
  const [, way = "", distance] = (id === "delivery" && /^(\D*)(\d[^)]*)\)?$/.exec(plain(reading.text))) || [];
  const delivery = distance && (way ? words.DELIVERY.find(way) : "ranged");
  const range = distance && delivery === "ranged" ? parseMetres(distance, reading) : null;
  return range === null
    ? { [id]: codecOf(id, reading.ruleSet).read(reading) }
    : { delivery: "ranged", range };
}

export function writeCell(id: ColumnId, spell: Fields, language: Language): string {
  if (id === "markup") return isFormatted(spell.description) ? spell.description : "";
  return codecOf(id, spell.ruleSet).write(spell[id], { language, ruleSet: spell.ruleSet, spell });
}
