import type { Language, Values } from "../../rules/languages.ts";
import type { RuleSetId } from "../../rules/roll.ts";
import type { Fields } from "./fields.ts";
import { excerpt } from "./phrases.ts";
import type { Refusal, Session } from "./session.ts";
import type { Unit, Vocabulary } from "./vocabulary.ts";

/** What a cell is written for. */
export interface Style {
  language: Language;
  ruleSet: RuleSetId;
  spell: Fields;
}

/** How one field is read from a cell that is not empty, and written back. */
export interface Codec<T> {
  read(reading: Reading): T;
  write(value: T, style: Style): string;
}

/** One cell being read. Its messages can quote it as `{value}`. */
export class Reading {
  readonly notes: string[] = [];

  constructor(
    readonly session: Session,
    readonly ruleSet: RuleSetId,
    readonly text: string,
    /** `exact`: a workbook stored it as a number, so its point is a decimal one. */
    readonly column: { id: string; title: string; unit?: Unit; exact: boolean },
  ) {}

  /** A part of the cell, to be read by itself. */
  part(text: string): Reading {
    const part = new Reading(this.session, this.ruleSet, text, this.column);
    return Object.assign(part, { notes: this.notes });
  }

  refuse(key: string, values: Values = {}): Refusal {
    return this.session.refuse(key, { value: excerpt(this.text), ...values });
  }

  note(key: string, values: Values = {}): void {
    this.notes.push(this.session.say(key, { value: excerpt(this.text), ...values }));
  }

  /** Refuses the row until the question is answered. */
  ask<T extends string>(id: string, key: string, choices: { value: T; label: string }[]): T {
    const text = this.session.say(key, { value: excerpt(this.text), column: this.column.title });
    const answer = this.session.ask(id, text, choices);
    if (answer === null) throw this.refuse("MAGIA.Spreadsheet.Cell.unanswered");
    return answer;
  }

  choose<T extends string>(choice: Vocabulary<T>, text = this.text): T {
    const id = choice.find(text);
    if (id) return id;
    const choices = choice.values.map((each) => this.session.say(choice.label(each))).join(", ");
    throw this.refuse("MAGIA.Spreadsheet.Cell.choice", { value: excerpt(text), choices });
  }
}
