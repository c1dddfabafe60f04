import { type WeaponKind, WEAPONS } from "../../rules/ysystem/weapons.ts";
import * as field from "../fields.ts";
import { ItemModel } from "../model.ts";

export class YsystemWeapon extends ItemModel {
  declare description: string;
  declare kind: WeaponKind;
  /** Added to the fixed damage, for fine or summoned weapons. */
  declare damageBonus: number;

  static override defineSchema(): field.Schema {
    return {
      description: field.html(),
      kind: field.choice(Object.keys(WEAPONS), "oneHanded"),
      damageBonus: field.integer(0),
    };
  }
}

export const ARMOUR_KINDS = ["armour", "shield"] as const;

export class YsystemArmour extends ItemModel {
  declare description: string;
  declare kind: (typeof ARMOUR_KINDS)[number];
  declare level: number;
  declare equipped: boolean;

  static override defineSchema(): field.Schema {
    return {
      description: field.html(),
      kind: field.choice(ARMOUR_KINDS, "armour"),
      level: field.integer(1, 0),
      equipped: field.flag(true),
    };
  }
}
