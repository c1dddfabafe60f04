import { fold } from "../../rules/text.ts";
import { excerpt } from "./phrases.ts";
import type { Session } from "./session.ts";

/** Streaming avoids the shortcut by which some versions of Node read Windows-1252 as Latin-1. */
function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function count(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, "").length;
}

/** With no byte-order mark, Latin text in UTF-16 shows by its zero in every other byte. */
function utf16Order(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const head = bytes.subarray(0, 400);
  const zeros = (side: number): number => head.filter((byte, index) => !byte && index % 2 === side).length;
  if (zeros(1) > head.length / 3) return "utf-16le";
  return zeros(0) > head.length / 3 ? "utf-16be" : null;
}

/** What only one of the two code pages has a use for, and what tells the language of a list. */
const WESTERN = {
  letters: /[ñÑ¿¡]|\d[ºª]/,
  words: /\b(?:nombre|hechizos?|dificultad|duracion|descripcion)\b/,
};
const CENTRAL = {
  letters: /[ťŤ]|\p{L}[ľĽ]|[ľĽ]\p{L}/u,
  words: /\b(?:nazov|kuzl[oa]|trvanie|zranenie|popis)\b/,
};
/** Signs that stand inside words when a Mac or DOS file is read as Windows text. */
const FOREIGN = /\p{L}[†‡ˆ‰‹›ƒ‚¢£¤¥§¨˘\u0080-\u009f]\p{L}|ci[—¢]n/u;

function firstDifference(western: string, central: string): [string, string] {
  let at = 0;
  while (western[at] === central[at]) at++;
  const before = /[^\n\r\t;,"]*$/.exec(western.slice(Math.max(0, at - 25), at))?.[0] ?? "";
  const cell = (text: string): string => /^[^\n\r\t;,"]*/.exec(text.slice(at, at + 60))?.[0] ?? "";
  return [excerpt(before + cell(western), 45), excerpt(before + cell(central), 45)];
}

function chooseCodePage(bytes: Uint8Array, session: Session): string | null {
  const western = decodeAs("windows-1252", bytes);
  const central = decodeAs("windows-1250", bytes);
  if (western === central) return western;
  const head = fold(western.slice(0, 2000));
  const isWestern = WESTERN.letters.test(western) || WESTERN.words.test(head);
  const isCentral = CENTRAL.letters.test(central) || CENTRAL.words.test(head);
  if (isWestern !== isCentral) return isWestern ? western : central;

  const [westernSample, centralSample] = firstDifference(western, central);
  const answer = session.ask("encoding", session.say("MAGIA.Spreadsheet.Ask.encoding"), [
    { value: "windows-1252", label: `${westernSample} (Windows-1252)` },
    { value: "windows-1250", label: `${centralSample} (Windows-1250)` },
  ]);
  return answer && (answer === "windows-1252" ? western : central);
}

function rejectBinary(text: string, session: Session): string {
  const head = text.slice(0, 2000);
  // eslint-disable-next-line no-control-regex -- a share of control characters gives a binary file away
  if (count(head, /[\x00-\x08\x0e-\x19]/g) > head.length / 25 || head.startsWith("%PDF")) {
    throw session.refuse("MAGIA.Spreadsheet.File.binary");
  }
  return text;
}

/** The text of a file, or null while its code page is an open question. */
export function decode(bytes: Uint8Array, session: Session): string | null {
  const order = utf16Order(bytes);
  const text = rejectBinary(decodeAs(order ?? "utf-8", bytes), session);
  if (order || !text.includes("\ufffd")) return text;
  // Valid UTF-8 may hold the replacement character itself, and then encodes back to the same bytes.
  if (new TextEncoder().encode(text).length <= bytes.length) return text;

  if (count(text, /[\u00c0-\u017f]/g) > Math.min(2, count(text, /\ufffd/g) - 1)) {
    const line = count(text.slice(0, text.indexOf("\ufffd")), /\n/g) + 1;
    throw session.refuse("MAGIA.Spreadsheet.File.mixedEncoding", { line });
  }
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const legacy = chooseCodePage(bytes.subarray(marked ? 3 : 0), session);
  if (legacy && FOREIGN.test(legacy)) throw session.refuse("MAGIA.Spreadsheet.File.encoding");
  return legacy;
}
