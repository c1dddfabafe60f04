import { html, integer, type Schema } from "./fields.ts";
import { ItemModel } from "./model.ts";

/** Plain gear, for either rule set. */
export class GearData extends ItemModel {
  declare description: string;
  declare quantity: number;

  static override defineSchema(): Schema {
    return { description: html(), quantity: integer(1, 0, 1_000_000) };
  }
}
