import { DAMAGE_TYPES } from "../../rules/damage.ts";
import * as field from "../fields.ts";
import { ItemModel, withSchema } from "../model.ts";

export class D20Weapon extends withSchema(ItemModel, () => ({
  description: field.html(),
  damage: field.text("1d6"),
  damageType: field.choice(DAMAGE_TYPES, "physical"),
  ranged: field.flag(),
  specialisation: field.text(),
})) {}

export class D20Armour extends withSchema(ItemModel, () => ({
  description: field.html(),
  /** What it adds to the defence number. */
  defence: field.integer(1),
  equipped: field.flag(true),
})) {}
