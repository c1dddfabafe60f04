import type { RuleSet } from "../../rules/test.ts";
import { type Span, spanSeconds } from "../../rules/time.ts";
import { spellCost } from "../../rules/ysystem/power.ts";
import { YSYSTEM } from "../../rules/ysystem/roll.ts";
import { type Attribute, ATTRIBUTES, type Defence, DEFENCES } from "../../rules/ysystem/values.ts";
import * as field from "../fields.ts";
import { SpellData, spellSchema, type SpellTraits } from "../spell.ts";

/** Y1. */
export class YsystemSpell extends SpellData {
  /** Tipo: free text. */
  declare kind: string;
  declare attribute: Attribute;
  declare difficulty: number;
  declare baseCost: number | null;
  declare extraCost: number;
  declare against: Defence | null;
  declare preparation: string;
  declare castingTime: Span;
  /** Marks a potion or an ointment that has no expiry. */
  declare potion: boolean;
  /** With the unit `manual`, it has none. */
  declare expiry: Span;
  declare learnable: boolean;
  /** Started, but not yet marked as learned by the GM. */
  declare learning: boolean;

  static override defineSchema(): field.Schema {
    return {
      ...spellSchema("ysystem"),
      kind: field.text(),
      attribute: field.choice(ATTRIBUTES, "int"),
      difficulty: field.integer(8, 1, 30),
      baseCost: field.optionalInteger(0),
      extraCost: field.integer(0, 0),
      against: field.optionalChoice(DEFENCES),
      preparation: field.text(),
      castingTime: field.span("rounds"),
      potion: field.flag(),
      expiry: field.span("manual"),
      learnable: field.flag(true),
      learning: field.flag(),
    };
  }

  get rules(): RuleSet {
    return YSYSTEM;
  }

  get cost(): number {
    return spellCost(this.difficulty, this.baseCost, this.extraCost);
  }

  get castingRounds(): number {
    const seconds = spanSeconds(this.castingTime, YSYSTEM.roundSeconds) ?? 0;
    return Math.max(1, Math.ceil(seconds / YSYSTEM.roundSeconds));
  }

  get isHarmful(): boolean {
    return this.against !== null || this.damage !== "";
  }

  override get spans(): Record<string, Span> {
    return { ...super.spans, castingTime: this.castingTime, expiry: this.expiry };
  }

  get traits(): Partial<SpellTraits> {
    const { preparation, learnable, learning } = this;
    const expiry = spanSeconds(this.expiry, YSYSTEM.roundSeconds) || null;
    const brews = this.potion || expiry !== null || this.expiry.text !== "";
    return { preparation, learnable, learning, expiry, brews };
  }
}
