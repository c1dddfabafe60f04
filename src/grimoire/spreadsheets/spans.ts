import { LANGUAGES } from "../../rules/languages.ts";
import { LIMITS } from "../../rules/limits.ts";
import { RULE_SETS } from "../../rules/rule-sets.ts";
import { type Span, spanSeconds, UNIT_SECONDS } from "../../rules/time.ts";
import type { Reading, Style } from "./context.ts";
import { checkWhole, parseNumber, plain, writeNumber } from "./numbers.ts";
import { phrase } from "./phrases.ts";
import { findNever, findTimeless, findUnit, isNone, type Unit } from "./vocabulary.ts";

interface Part {
  value: number;
  unit: Unit;
}

const DAYS = { weeks: 7, months: 30, years: 365 } as const;
const ASKED_UNITS = ["rounds", "seconds", "minutes", "hours", "days"] as const;
const FILLERS = /\b(?:complet[oa]s?|enter[oa]s?|full|whole|cel[eyau]|de|of|durante|for)\b/g;
/** "Hodinu" is one hour, but "horas" is no number of them. */
const SINGULAR =
  /^(?:round|turn|minute|hour|day|week|turno|asalto|minuto|hora|dia|kolo|minut[au]|hodin[au]|den|tyzden)$/;
const PLURALS = new Map(LANGUAGES.map((language) => [language, new Intl.PluralRules(language)]));

export const INSTANT: Span = { value: 1, unit: "instant", text: "" };

export function byHand(text = ""): Span {
  return { value: 1, unit: "manual", text };
}

/** "1 h 30 min" as pairs of an amount and a unit; null if anything else is in it. */
function split(text: string): [amount: string, unit: Unit][] | null {
  if (text.length > 80) return null;
  const words = plain(text)
    .replace(/^(.*?) ?(\p{L}+) (?:y medi[oa]|and a half)$/u, "$1 $2 half $2")
    .replace(/^(.+) (?:a pol|and a half) (\p{L}+)$/u, "$1 $2 half $2")
    .replace(/\b(?:an? |un )?(half|quarter|cuarto)(?: of)?(?: an?)?\b/g, "$1")
    .replace(/^an? /, "1 ")
    .replace(/\bpolhodin/, "pol hodin")
    .replace(FILLERS, "")
    .replace(/(\d)(?=\p{L})(?!e[+-]\d)|(\p{L})(?=\d)/gu, "$1$2 ");
  const pairs: [string, Unit][] = [];
  let amount: string[] = [];
  for (const word of words.split(" ").filter(Boolean)) {
    const unit = /^\p{L}+(?:\/?\(?e?s\)?)?[.,]?$/u.test(word) ? findUnit(word) : undefined;
    if (unit) {
      pairs.push([amount.join(" ") || (SINGULAR.test(word) ? "1" : ""), unit]);
      amount = [];
    } else if (amount.length > 0 || pairs.length === 0 || !/^(?:y|and|a)$/.test(word)) amount.push(word);
  }
  return amount.length === 0 && pairs.length > 0 ? pairs : null;
}

function askUnit(reading: Reading): Unit {
  const choices = ASKED_UNITS.map((value) => ({
    value,
    label: reading.session.say(`MAGIA.Spreadsheet.Unit.${value}`),
  }));
  return reading.ask(`${reading.column.id}Unit`, "MAGIA.Spreadsheet.Ask.unit", choices);
}

function readParts(reading: Reading): Part[] | null {
  const { text } = reading;
  if (/^\d+:\d\d(?: ?\p{L}+)?$/u.test(text)) throw reading.refuse("MAGIA.Spreadsheet.Cell.clock");
  const clock = /^(\d+):(\d\d):(\d\d)$/.exec(text);
  if (clock) {
    const units = ["hours", "minutes", "seconds"] as const;
    return units.map((unit, index) => ({ unit, value: Number(clock[index + 1]) }));
  }
  const bare = parseNumber(plain(text), reading);
  if (bare !== null)
    return [{ value: bare, unit: reading.column.unit ?? (bare > 0 ? askUnit(reading) : "rounds") }];
  const parts = split(text)?.map(([amount, unit]) => ({ value: parseNumber(amount, reading) ?? NaN, unit }));
  return parts?.every(({ value }) => !Number.isNaN(value)) ? parts : null;
}

function toSpan({ value, unit }: Part, reading: Reading): Span {
  if (unit !== "weeks" && unit !== "months" && unit !== "years") return { value, unit, text: "" };
  if (unit === "months") reading.note("MAGIA.Spreadsheet.Note.month");
  return { value: value * DAYS[unit], unit: "days", text: "" };
}

/** Several parts become one, in the largest unit that holds it whole. */
function add(spans: Span[], seconds: number): Span {
  if (spans.length === 1 && spans[0]) return spans[0];
  const unit =
    (["days", "hours", "minutes"] as const).find((each) => seconds % UNIT_SECONDS[each] === 0) ?? "seconds";
  return { value: seconds / UNIT_SECONDS[unit], unit, text: "" };
}

/** Words that are no length of time are kept as they are, and so is anything in “quotes”. */
export function readSpan(reading: Reading): Span {
  const { text } = reading;
  if (/^“.*”$/s.test(text)) return byHand(text.slice(1, -1));
  if (isNone(text)) return reading.column.id === "expiry" ? byHand() : INSTANT;
  const timeless = findTimeless(text);
  if (timeless) return timeless === "instant" ? INSTANT : byHand();
  if (reading.column.id === "expiry" && findNever(text)) return byHand();

  const parts = readParts(reading);
  if (!parts) {
    if (!/\p{L}/u.test(text)) throw reading.refuse("MAGIA.Spreadsheet.Cell.time");
    reading.note("MAGIA.Spreadsheet.Note.words");
    return byHand(text);
  }
  if (parts.some(({ value }) => value < 0)) throw reading.refuse("MAGIA.Spreadsheet.Cell.time");
  const spans = parts.map((part) => toSpan(part, reading));
  const { roundSeconds } = RULE_SETS[reading.ruleSet];
  const seconds = spans.reduce((total, span) => total + (spanSeconds(span, roundSeconds) ?? 0), 0);
  if (seconds > LIMITS.seconds) throw reading.refuse("MAGIA.Problem.time");
  return /^[0:]+$/.test(text) ? INSTANT : add(spans, seconds);
}

/** D7: a d20 spell takes whole rounds, and at least one. */
export function readRounds(reading: Reading): number {
  const { roundSeconds } = RULE_SETS.d20;
  if (
    findTimeless(reading.text) === "instant" ||
    /^(?:1|una|one) (?:accion|action|akcia)$/.test(plain(reading.text))
  )
    return 1;
  const bare = parseNumber(plain(reading.text), reading);
  const rounds = (): number | null => {
    const span = readSpan(reading);
    const seconds = spanSeconds(span, roundSeconds);
    return span.unit === "rounds" ? span.value : seconds && seconds / roundSeconds;
  };
  const counted = bare !== null && (reading.column.unit ?? "rounds") === "rounds";
  return checkWhole(
    counted ? bare : rounds(),
    1,
    LIMITS.castingRounds,
    reading,
    "MAGIA.Spreadsheet.Cell.rounds",
  );
}

/** Whether a span's own words would be read back as something else. */
function needsQuotes(text: string): boolean {
  const isKnown = isNone(text) || findTimeless(text) || findNever(text);
  return Boolean(isKnown) || !/^\p{L}\P{N}* \P{N}*$/u.test(text) || split(text) !== null;
}

export function writeSpan({ value, unit, text }: Span, { language, ruleSet }: Style): string {
  if (unit === "manual" && text) return needsQuotes(text) ? `“${text}”` : text;
  if (unit === "manual" || unit === "instant") return phrase(language, `MAGIA.Time.${unit}`);
  const form = PLURALS.get(language)?.select(value) ?? "other";
  const key = unit === "rounds" ? `MAGIA.Time.Rounds.${ruleSet}.${form}` : `MAGIA.Time.Unit.${unit}.${form}`;
  return phrase(language, key, { n: writeNumber(value, language) });
}
