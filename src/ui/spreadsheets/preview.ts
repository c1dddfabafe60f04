import { language, t } from "../../foundry/i18n.ts";
import { isFreeText, writeCell } from "../../grimoire/spreadsheets/columns.ts";
import { ENCODINGS } from "../../grimoire/spreadsheets/encoding.ts";
import {
  belongsTo,
  blankSpell,
  COLUMN_IDS,
  FIELD_IDS,
  type FieldId,
  type Fields,
} from "../../grimoire/spreadsheets/fields.ts";
import { columnLabel } from "../../grimoire/spreadsheets/headers.ts";
import type { Column } from "../../grimoire/spreadsheets/layout.ts";
import { excerpt } from "../../grimoire/spreadsheets/phrases.ts";
import { type Difference, type Status, STATUSES, type Step } from "../../grimoire/spreadsheets/plan.ts";
import type { Skipped, SpellList } from "../../grimoire/spreadsheets/read.ts";

export const FILTERS = ["all", ...STATUSES, "skipped"] as const;
export type Filter = (typeof FILTERS)[number];

const PAGE_ROWS = 50;
const CHANGE_LENGTH = 140;
const ICONS = {
  added: "fa-plus",
  changed: "fa-pen",
  unchanged: "fa-equals",
  refused: "fa-xmark",
  skipped: "fa-forward",
};
/** Shown even at their usual value, so that the GM can check how the row was read. */
const ALWAYS: FieldId[] = ["category", "delivery", "attribute", "difficulty", "duration"];

export function formatCount(count: number): string {
  return count.toLocaleString(language());
}

function facts(spell: Fields): { label: string; value: string }[] {
  const blank = blankSpell(spell.ruleSet);
  return FIELD_IDS.filter((id) => belongsTo(spell.ruleSet, id) && !isFreeText(id) && id !== "img").flatMap(
    (id) => {
      const value = writeCell(id, spell, language());
      const isWorthShowing = value && (ALWAYS.includes(id) || value !== writeCell(id, blank, language()));
      return isWorthShowing ? [{ label: t(columnLabel(id)), value: excerpt(value) }] : [];
    },
  );
}

/** A long text is shown from just before where it starts to differ. */
function changeView({ label, from, to }: Difference): object {
  let same = 0;
  while (same < from.length && from[same] === to[same]) same++;
  const start = same > CHANGE_LENGTH / 2 ? from.lastIndexOf(" ", same - 20) + 1 : 0;
  const cut = (text: string): string =>
    text ? (start ? "…" : "") + excerpt(text.slice(start), CHANGE_LENGTH) : t("MAGIA.Spreadsheet.blank");
  return { label, from: cut(from), to: cut(to) };
}

function rowView(entry: Step | Skipped): object {
  const status = "status" in entry ? entry.status : "skipped";
  const view = {
    sheet: entry.sheet,
    row: entry.row,
    status,
    icon: ICONS[status],
    badge: t(`MAGIA.Spreadsheet.Badge.${status}`),
  };
  if (!("status" in entry)) return { ...view, notes: [{ message: entry.message }] };
  return {
    ...view,
    name: excerpt(entry.name, 120),
    ruleSet: entry.ruleSet,
    ruleSetName: entry.ruleSet && t(`MAGIA.RuleSet.${entry.ruleSet}`),
    facts: entry.spell && status === "added" ? facts(entry.spell) : [],
    changes: entry.changes.map(changeView),
    problems: entry.problems,
    notes: status === "unchanged" ? [] : entry.notes,
  };
}

function columnView({ title, id, example }: Column, position: number): object {
  const options = COLUMN_IDS.map((value) => ({ value, label: t(columnLabel(value)) }));
  return {
    title,
    id,
    example: example && t("MAGIA.Spreadsheet.example", { value: example }),
    position,
    options: options.sort((a, b) => a.label.localeCompare(b.label, language())),
  };
}

/** A list as it would be imported, seen one page at a time. */
export class Preview {
  filter: Filter = "all";
  page = 1;

  constructor(
    readonly list: SpellList,
    readonly steps: Step[],
  ) {}

  #entries(filter: Filter): (Step | Skipped)[] {
    if (filter === "skipped") return this.list.skipped;
    return filter === "all"
      ? [...this.steps, ...this.list.skipped]
      : this.steps.filter(({ status }) => status === filter);
  }

  count(status: Status): number {
    return this.#entries(status).length;
  }

  get isWaiting(): boolean {
    return this.list.questions.some(({ answer }) => answer === null);
  }

  get view(): object {
    const entries = this.#entries(this.filter);
    const pages = Math.max(1, Math.ceil(entries.length / PAGE_ROWS));
    const page = Math.min(this.page, pages);
    const columns = this.list.columns.map((column, position) => ({
      column,
      view: columnView(column, position),
    }));
    const known = columns.filter(({ column }) => !column.unknown).map(({ view }) => view);
    return {
      encoding: this.list.encoding,
      encodings: ENCODINGS.map((value) => ({ value, label: value })),
      questions: this.list.questions.map(({ id, text, choices, answer }) => ({
        id,
        text,
        open: answer === null,
        choices: choices.map((choice) => ({ ...choice, checked: choice.value === answer })),
      })),
      unknown: columns.filter(({ column }) => column.unknown).map(({ view }) => view),
      known,
      knownTitle: t("MAGIA.Spreadsheet.knownColumns", { n: known.length }),
      filters: FILTERS.map((id) => {
        const count = this.#entries(id).length;
        const label = t(`MAGIA.Spreadsheet.Status.${id}`);
        return { id, label, count: formatCount(count), empty: count === 0, active: id === this.filter };
      }),
      rows: entries.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS).map(rowView),
      pager: pages > 1 && {
        text: t("MAGIA.Spreadsheet.page", { page, pages }),
        previous: page > 1 ? page - 1 : pages,
        next: page < pages ? page + 1 : 1,
      },
    };
  }
}
