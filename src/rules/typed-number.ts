import type { Language } from "./languages.ts";

/** `1.500` and `1,500` are one and a half in one country, and fifteen hundred in the next. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** A number as people type it: with a decimal comma or point, any dash for a minus, and spaces between thousands. */
export function parseTypedNumber(typed: string): number | "ambiguous" | "none" {
  const text = typed
    .trim()
    .replace(/^[−–]/, "-")
    .replace(/(?<=^[+-])\s|(?<=\d)\s(?=\d{3}(?!\d))/g, "");
  if (AMBIGUOUS.test(text)) return "ambiguous";
  const value = /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(",", ".")) : NaN;
  // Adding 0 turns −0 into 0.
  return Number.isFinite(value) ? value + 0 : "none";
}

/** A number as a field shows it. Three decimals get a fourth, so that they cannot be taken for thousands. */
export function typedText(value: number, language: Language): string {
  const text = String(value).replace(AMBIGUOUS, "$&0");
  return language === "en" ? text : text.replace(".", ",");
}
