import { AREA_ORIGINS, AREA_SHAPES, type AreaOrigin, type AreaShape } from "../rules/areas.ts";
import { type Change, CHANGE_KINDS, changeForm } from "../rules/changes.ts";
import { LIMITS } from "../rules/limits.ts";
import { type Problem, spellProblems } from "../rules/spell.ts";
import type { RuleSet, RuleSetId } from "../rules/test.ts";
import { fold } from "../rules/text.ts";
import { type Span, spanSeconds } from "../rules/time.ts";
import * as field from "./fields.ts";
import type { Summon } from "./lasting.ts";
import { ItemModel } from "./model.ts";
import { isRecord } from "./record.ts";

export type Spell = Item.Implementation & { system: SpellData };

/** What a spell does, which both rule sets share. */
export function spellSchema(ruleSet: RuleSetId): field.Schema {
  const kinds = CHANGE_KINDS[ruleSet];
  return {
    key: field.text(),
    description: field.html(),
    damage: field.text(),
    healing: field.text(),
    duration: field.span("instant"),
    range: field.decimal(null, LIMITS.metres),
    area: field.group({
      shape: field.optionalChoice(AREA_SHAPES),
      size: field.decimal(3, LIMITS.metres),
      origin: field.choice(AREA_ORIGINS, "target"),
    }),
    maxTargets: field.optionalInteger(1, LIMITS.targets),
    ignoresArmour: field.flag(),
    noRecast: field.flag(),
    changes: field.list(field.group({ kind: field.choice(kinds, "status"), value: field.text() })),
    summons: field.list(field.group({ uuid: field.text(), name: field.text(), count: field.integer(1, 1) })),
  };
}

export abstract class SpellData extends ItemModel {
  /** The same in every copy and translation of a spell. Blank if it is known only by its name. */
  declare key: string;
  declare description: string;
  declare attribute: string;
  declare damage: string;
  declare healing: string;
  declare duration: Span;
  /** In metres, as is the area's size. */
  declare range: number | null;
  declare area: { shape: AreaShape | null; size: number; origin: AreaOrigin };
  declare maxTargets: number | null;
  declare ignoresArmour: boolean;
  /** A victim who is still affected cannot be affected again. */
  declare noRecast: boolean;
  declare changes: Change[];
  declare summons: Summon[];

  abstract get rules(): RuleSet;
  /** In Power. */
  abstract get cost(): number;
  /** More than 1 for a long casting. */
  abstract get castingRounds(): number;
  /** Aimed at others. Any other spell lands on its caster when nobody is targeted. */
  abstract get isHarmful(): boolean;
  /** What only one rule set's spells have, with a plain answer for the other's. */
  abstract get traits(): Partial<SpellTraits>;

  get spans(): Record<string, Span> {
    return { duration: this.duration };
  }

  /** How long its effect stays: 0 if it leaves none, null until it is ended by hand. */
  get lastingSeconds(): number | null {
    const seconds = spanSeconds(this.duration, this.rules.roundSeconds);
    const lasts = this.summons.length > 0 || this.changes.some(({ kind }) => changeForm(kind) !== "pool");
    return seconds === 0 && lasts ? null : seconds;
  }

  /** It does something to its targets, beside any disrupting or dispelling. */
  get hasPayload(): boolean {
    return Boolean(this.damage || this.healing) || this.changes.length + this.summons.length > 0;
  }

  /** What stops it from being cast as it is written. */
  get problems(): Problem[] {
    return spellProblems(this.rules, this);
  }
}

export interface SpellTraits {
  /** Y9: shown and confirmed before the roll. */
  preparation: string;
  /** Y10: a success makes a dose, which keeps for `expiry` seconds (null: for ever). */
  brews: boolean;
  expiry: number | null;
  /** Y11. */
  learnable: boolean;
  learning: boolean;
  /** D6: it uses up the caster's round. */
  takesRound: boolean;
  /** D8 and D9. */
  disrupts: boolean;
  dispels: boolean;
  /** D4: the note on a partial effect. */
  partial: string;
}

export function isSpell(item: unknown): item is Spell {
  return isRecord(item) && item.system instanceof SpellData;
}

/** What makes two copies the same spell. */
export function spellIdentity({ name, system }: { name: string; system: { key?: string } }): string {
  return system.key || fold(name);
}
