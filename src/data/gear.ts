import { LIMITS } from "../rules/limits.ts";
import * as field from "./fields.ts";
import { ItemModel, withSchema } from "./model.ts";

/** Plain gear, for either rule set. */
export class GearData extends withSchema(ItemModel, () => ({
  description: field.html(),
  quantity: field.integer(1, 0, LIMITS.amount),
})) {}
