import * as field from "./fields.ts";
import { castingField, checksField } from "./state.ts";

/** An effect or an item on an actor, as plain data. */
const carriedSchema = () => ({
  type: field.choice(["ActiveEffect", "Item"], "Item"),
  data: field.record<{ _id: string; name: string; type?: string } & Record<string, unknown>>(),
});
export type Carried = field.ValuesOf<typeof carriedSchema>;

/** What really changed, after clamping. */
const differenceSchema = () => ({
  pools: field.record<Record<string, number>>(),
  ongoing: field.sparseGroup({ before: castingField(), after: castingField() }),
  checks: field.sparseGroup({ added: checksField(), removed: checksField() }),
  marks: field.sparseGroup({ added: field.list(field.text()), removed: field.list(field.text()) }),
  created: field.sparseList(field.group(carriedSchema())),
  removed: field.sparseList(field.group(carriedSchema())),
});
type WholeDifference = field.ValuesOf<typeof differenceSchema>;
export type Difference = Pick<WholeDifference, "pools"> & Partial<WholeDifference>;

/** How a roll fared against one target. */
const verdictSchema = () => ({
  result: field.choice(["hit", "partial", "resisted", "miss", "immune", "parried"], "hit"),
  defence: field.anyNumberOrNull(),
  save: field.anyNumberOrNull(),
  /** The damage that armour or a ward took off. */
  soaked: field.anyNumber(),
});
export type Verdict = field.ValuesOf<typeof verdictSchema>;

const differenceField = (): field.Field<Difference> => field.group(differenceSchema());

/** What one card did to one actor. */
export const receiptSchema = () => ({
  card: field.text(),
  revision: field.anyNumber(),
  /** Tokens inherit their actor's data and copies take it along, so a receipt names its own actor. */
  actor: field.text(),
  /** A blind roll stays `paid` until the GM lets it land. */
  stage: field.choice(["paid", "applied", "undone"], "applied"),
  /** The cost, which no revision changes, and all the rest. */
  paid: differenceField(),
  result: differenceField(),
  verdict: field.optionalGroup(verdictSchema()),
});
export type Receipt = field.ValuesOf<typeof receiptSchema>;
