import * as field from "../fields.ts";
import { ItemModel } from "../model.ts";

export class D20Weapon extends ItemModel {
  declare description: string;
  declare damage: string;
  declare ranged: boolean;
  declare specialisation: string;

  static override defineSchema(): field.Schema {
    return {
      description: field.html(),
      damage: field.text("1d6"),
      ranged: field.flag(),
      specialisation: field.text(),
    };
  }
}

export class D20Armour extends ItemModel {
  declare description: string;
  /** What it adds to the defence number. */
  declare defence: number;
  declare equipped: boolean;

  static override defineSchema(): field.Schema {
    return { description: field.html(), defence: field.integer(1), equipped: field.flag(true) };
  }
}
