import { D20 } from "../../rules/d20/roll.ts";
import * as values from "../../rules/d20/values.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { RuleSet } from "../../rules/test.ts";
import * as field from "../fields.ts";
import { SpellData, spellSchema, type SpellTraits } from "../spell.ts";

export class D20Spell extends SpellData {
  declare category: values.Category;
  declare delivery: values.Delivery;
  declare attribute: values.Attribute;
  /** A shipped key or a typed name. */
  declare specialisation: string;
  declare psychic: values.Psychic | null;
  declare partial: string;
  /** D5: a number to exceed, if the spell sets one. */
  declare difficulty: number | null;
  declare rounds: number;
  declare quick: boolean;
  declare disrupts: boolean;
  declare dispels: boolean;

  static override defineSchema(): field.Schema {
    return {
      ...spellSchema("d20"),
      category: field.choice(values.CATEGORIES, "attack"),
      delivery: field.choice(values.DELIVERIES, "ranged"),
      attribute: field.choice(values.ATTRIBUTES, "int"),
      specialisation: field.text(),
      psychic: field.optionalChoice(values.PSYCHIC),
      partial: field.text(),
      difficulty: field.optionalInteger(0),
      rounds: field.integer(1, 1, LIMITS.castingRounds),
      quick: field.flag(),
      disrupts: field.flag(),
      dispels: field.flag(),
    };
  }

  get rules(): RuleSet {
    return D20;
  }

  get cost(): number {
    return 0;
  }

  get castingRounds(): number {
    return this.rounds;
  }

  get isHarmful(): boolean {
    return this.category === "attack" || this.disrupts;
  }

  get traits(): Partial<SpellTraits> {
    const { disrupts, dispels, partial } = this;
    return { disrupts, dispels, partial, takesRound: !this.quick };
  }
}
