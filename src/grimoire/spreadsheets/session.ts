import type { Language, Values } from "../../rules/languages.ts";
import { phrase } from "./phrases.ts";

export const FILE_LIMITS = { rows: 20_000, megabytes: 20, columns: 256 } as const;
export const MAX_BYTES = FILE_LIMITS.megabytes * 1024 * 1024;

/** Why a file or a cell cannot be taken. The message is in the user's language. */
export class Refusal extends Error {}

export interface Question {
  id: string;
  text: string;
  choices: { value: string; label: string }[];
  answer: string | null;
}

export interface ReadOptions {
  language?: Language;
  /** By the id of each question, the value of one of its choices; and `encoding`, in place of the one detected. */
  answers?: Record<string, string>;
  /** By a column's title, the field that it holds, or "" to leave it out. */
  columns?: Record<string, string>;
}

/** One reading of one file: its language, and what had to be asked. */
export class Session {
  readonly language: Language;
  readonly questions = new Map<string, Question>();
  readonly #answers: Map<string, string>;

  constructor({ language = "en", answers = {} }: ReadOptions) {
    this.language = language;
    this.#answers = new Map(Object.entries(answers));
  }

  say(key: string, values?: Values): string {
    return phrase(this.language, key, values);
  }

  refuse(key: string, values?: Values): Refusal {
    return new Refusal(this.say(key, values));
  }

  tooLarge(): Refusal {
    return this.refuse("MAGIA.Spreadsheet.File.tooLarge", { limit: FILE_LIMITS.megabytes });
  }

  tooLong(): Refusal {
    const limit = FILE_LIMITS.rows.toLocaleString(this.language);
    return this.refuse("MAGIA.Spreadsheet.File.tooLong", { limit });
  }

  tooWide(): Refusal {
    return this.refuse("MAGIA.Spreadsheet.File.tooWide", { limit: FILE_LIMITS.columns });
  }

  /** What the user said, unchecked. A macro may have passed anything. */
  answer(id: string): string {
    return String(this.#answers.get(id) ?? "");
  }

  /** The answer, or null while the question is open. Each question is put once for the whole file. */
  ask<T extends string>(id: string, text: string, choices: { value: T; label: string }[]): T | null {
    const answer = choices.find(({ value }) => value === this.#answers.get(id))?.value ?? null;
    if (!this.questions.has(id)) this.questions.set(id, { id, text, choices, answer });
    return answer;
  }
}
