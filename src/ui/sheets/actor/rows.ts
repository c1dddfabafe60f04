import type { MagiaActor } from "../../../data/actor.ts";
import type { Control } from "../form/controls.ts";
import { richText, type RichText } from "../form/rich-text.ts";
import type { Figure } from "../tips.ts";

/** One item in a list, as actor/row.hbs draws it. */
export interface Row {
  id: string;
  /** Names the row across renders. A stack of doses keeps it while its first dose changes. */
  key: string;
  name: string;
  img: string;
  /** The label of using it. Without one, a click on its name opens its sheet. */
  use?: string;
  tags?: string[];
  figures?: Figure[];
  control?: Control;
  problem?: string;
  cost?: number;
  count?: number;
  canLearn?: boolean;
  canGive?: boolean;
  /** Null while the row is closed. */
  details: RichText | null;
  /** The doses of a stack. */
  members?: { id: string; text: string }[];
}

export type Expanded = ReadonlySet<string>;

export function sortedItems(actor: MagiaActor): Item.Implementation[] {
  return actor.items.contents.toSorted((a, b) => a.sort - b.sort);
}

export async function itemRow(
  item: Item.Implementation,
  expanded: Expanded,
  { description, ...more }: Partial<Row> & { description?: unknown } = {},
): Promise<Row> {
  const id = item.id ?? "";
  const key = more.key ?? id;
  const raw: unknown = description ?? Reflect.get(item.system, "description");
  const details = expanded.has(key) ? await richText(item, "", typeof raw === "string" ? raw : "") : null;
  return { id, key, name: item.name, img: item.img ?? "", details, ...more };
}
