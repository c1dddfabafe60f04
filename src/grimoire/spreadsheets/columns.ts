import type { Language } from "../../rules/languages.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { RuleSetId } from "../../rules/test.ts";
import type { Reading, Style } from "./context.ts";
import { isFormatted, toHtml, toText } from "./description.ts";
import * as effects from "./effects.ts";
import { blankSpell, type ColumnId, type FieldId, type Fields } from "./fields.ts";
import { parseMetres, plain, readWhole, writeNumber } from "./numbers.ts";
import { phrase } from "./phrases.ts";
import { readRounds, readSpan, writeSpan } from "./spans.ts";
import * as words from "./vocabulary.ts";

/** How one field is read from a cell that is not empty, and written back. */
interface Codec<T> {
  read(reading: Reading): T;
  write(value: T, style: Style): string;
}

const MAX_DIFFICULTY = 30;
const DIFFICULTY = /^(?:dif\w*|dc|obt\w*|narocnost)\.?:?|\(\D*\)$/g;
const POWER = /(?:(?:puntos? )?(?:de )?poder|puntos?|pp|pts?|power|points?|moci?|bod(?:y|ov)?)\.?$/;
const TARGETS = /(?:targets?|objetivos?|ciel\w*)$/;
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

function oneOf<T extends string>(choiceFor: (ruleSet: RuleSetId) => words.Choice<T>): Codec<T> {
  return {
    read: (reading) => reading.choose(choiceFor(reading.ruleSet)),
    write: (value, { language, ruleSet }) => phrase(language, choiceFor(ruleSet).label(value)),
  };
}

function whole(min: number, max: number, around: RegExp): Codec<number> {
  return { read: (reading) => readWhole(reading, min, max, around), write: String };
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

/** "Cono 6 m, desde quien lo lanza", or "cono de 6 metros". */
function readArea(reading: Reading): Fields["area"] {
  const blank = blankSpell(reading.ruleSet).area;
  if (words.isNone(reading.text)) return blank;
  const [figure = "", from = "", ...more] = plain(reading.text).split(/[,;] | ?\(/);
  const parts = figure.split(" ").filter((word) => !/^(?:de|of|s|o)$/.test(word));
  const shapes = new Set(parts.flatMap((word) => words.SHAPE.find(word) ?? []));
  const size = parseMetres(parts.filter((word) => !words.SHAPE.find(word)).join(" "), reading);
  const [shape] = shapes;
  if (!shape || shapes.size > 1 || size === null || more.length > 0)
    throw reading.refuse("MAGIA.Spreadsheet.Cell.area");
  const usual = shape === "circle" ? "target" : "caster";
  return { shape, size, origin: from ? reading.choose(words.ORIGIN, from) : usual };
}

function writeArea({ shape, size, origin }: Fields["area"], { language }: Style): string {
  if (!shape) return "";
  const from = phrase(language, words.ORIGIN.label(origin)).toLowerCase();
  return `${phrase(language, words.SHAPE.label(shape))} ${writeMetres(size, language)}, ${from}`;
}

/** A plain yes means that a save negates it. */
function readSave(reading: Reading): string {
  const save = words.ANSWER.find(reading.text) === "yes" ? "negates" : words.SAVE.find(reading.text);
  if (!save) throw reading.refuse("MAGIA.Spreadsheet.Cell.psychic");
  return save;
}

const CODECS: { [Id in FieldId]: Codec<Fields[Id]> } = {
  name: text,
  ruleSet: oneOf(() => words.RULE_SET),
  kind: text,
  category: oneOf<string>(() => words.CATEGORY),
  delivery: oneOf<string>(() => words.DELIVERY),
  attribute: oneOf((ruleSet) => words.ATTRIBUTE[ruleSet]),
  specialisation: text,
  psychic: optional({ ...oneOf<string>(() => words.SAVE), read: readSave }),
  difficulty: {
    read: (reading) =>
      reading.ruleSet === "ysystem"
        ? readWhole(reading, 1, MAX_DIFFICULTY, DIFFICULTY)
        : optional(whole(0, LIMITS.modifier, DIFFICULTY)).read(reading),
    write: (value) => String(value ?? ""),
  },
  baseCost: optional(whole(0, LIMITS.modifier, POWER)),
  extraCost: {
    read: (reading) => (words.isNone(reading.text) ? 0 : readWhole(reading, 0, LIMITS.modifier, POWER)),
    write: (value) => String(value || ""),
  },
  against: optional(oneOf<string>(() => words.DEFENCE)),
  damage: formula,
  healing: formula,
  preparation: text,
  castingTime: span,
  rounds: { read: readRounds, write: String },
  duration: span,
  expiry: {
    ...span,
    write: (value, style) => (value.unit === "manual" && !value.text ? "" : writeSpan(value, style)),
  },
  description: { read: (reading) => toHtml(reading.text), write: toText },
  changes: { read: effects.readChanges, write: effects.writeChanges },
  summons: { read: effects.readSummons, write: effects.writeSummons },
  range: {
    read: readRange,
    write: (value, { language }) => (value === null ? "" : writeMetres(value, language)),
  },
  area: { read: readArea, write: writeArea },
  maxTargets: optional(whole(1, LIMITS.targets, TARGETS)),
  partial: text,
  potion: flag,
  learnable: flag,
  quick: flag,
  disrupts: flag,
  dispels: flag,
  ignoresArmour: flag,
  noRecast: flag,
  img: {
    ...text,
    read: (reading) => {
      if (!IMAGE.test(reading.text)) throw reading.refuse("MAGIA.Spreadsheet.Cell.image");
      return reading.text;
    },
  },
  key: text,
};

export function isFreeText(id: FieldId): boolean {
  return id === "description" || CODECS[id] === text;
}

/** What a cell sets. A d20 delivery may come with its range, or be just that: "na diaľku, 30 m". */
export function readField(id: FieldId, reading: Reading): Partial<Fields> {
  if (id === "psychic" && /^0(?:[.,]0+)?$/.test(reading.text)) return { psychic: null };
  const [, way = "", distance] = (id === "delivery" && /^(\D*)(\d[^)]*)\)?$/.exec(plain(reading.text))) || [];
  const delivery = distance && (way ? words.DELIVERY.find(way) : "ranged");
  const range = distance && delivery === "ranged" ? parseMetres(distance, reading) : null;
  return range === null ? { [id]: CODECS[id].read(reading) } : { delivery: "ranged", range };
}

function writeField<Id extends FieldId>(id: Id, spell: Fields, language: Language): string {
  return CODECS[id].write(spell[id], { language, ruleSet: spell.ruleSet });
}

export function writeCell(id: ColumnId, spell: Fields, language: Language): string {
  if (id === "markup") return isFormatted(spell.description) ? spell.description : "";
  return writeField(id, spell, language);
}
