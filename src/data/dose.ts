import * as field from "./fields.ts";
import { ItemModel } from "./model.ts";
import { isRecord } from "./record.ts";

export type Dose = Item.Implementation & { system: DoseData };

/** Y10: one potion or ointment. The sheet stacks the doses of a spell. */
export class DoseData extends ItemModel {
  /** The source data of the spell, as it was when brewed. */
  declare spell: Record<string, unknown>;
  declare identity: string;
  /** The kept result. */
  declare total: number;
  declare critical: boolean;
  /** The brewer's numbers, for `@name` in the spell's formulas. */
  declare values: Record<string, number>;
  /** In world time; null if it keeps for ever. */
  declare expiresAt: number | null;

  static override defineSchema(): field.Schema {
    return {
      spell: field.record(),
      identity: field.text(),
      total: field.integer(0),
      critical: field.flag(),
      values: field.record(),
      expiresAt: field.optionalInteger(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    };
  }

  get isSpoiled(): boolean {
    return this.expiresAt !== null && game.time.worldTime >= this.expiresAt;
  }
}

export function isDose(item: unknown): item is Dose {
  return isRecord(item) && item.system instanceof DoseData;
}
