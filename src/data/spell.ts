import { type Change, lasts, offeredChangeKinds } from "../rules/changes.ts";
import type { RuleSet, RuleSetId } from "../rules/roll.ts";
import { type Problem, spellProblems } from "../rules/spell.ts";
import { fold } from "../rules/text.ts";
import { type Span, spanSeconds } from "../rules/time.ts";
import * as field from "./fields.ts";
import { ItemModel, withSchema } from "./model.ts";
import { isRecord } from "./record.ts";
import { schemaOf, type SpellFields } from "./spell-field.ts";
import { changesField, SHARED_SPELL_FIELDS } from "./spell-fields.ts";

export type Spell = Item.Implementation & { system: SpellData };

/** A rule set's own spell fields, and the kinds of effect that it has registered. */
export const spellSchema = <Fields extends SpellFields>(ruleSet: RuleSetId, fields: Fields) => {
  const kinds = offeredChangeKinds(ruleSet).map(({ id }) => id);
  return { ...schemaOf(fields), changes: changesField(field.choice(kinds, "status")) };
};

export abstract class SpellData extends withSchema(ItemModel, () => schemaOf(SHARED_SPELL_FIELDS)) {
  abstract get rules(): RuleSet;
  /** More than 1 for a long casting. */
  abstract get castingRounds(): number;
  /** Aimed at others. Any other spell lands on its caster when nobody is targeted. */
  abstract get isHarmful(): boolean;

  /** With no range of its own, it reaches only its caster's neighbours. */
  get isTouch(): boolean {
    return false;
  }

  get spans(): Record<string, Span> {
    return { duration: this.duration };
  }

  /** All that it does to a target: its damage, its healing and its changes. */
  get effects(): Change[] {
    const own = [
      { kind: "damage", value: this.damage },
      { kind: "healing", value: this.healing },
    ];
    return [...own.filter(({ value }) => value), ...this.changes];
  }

  get lastingChanges(): Change[] {
    return this.changes.filter((change) => lasts(this.rules.id, change));
  }

  /** How long its effect stays: 0 if it leaves none, null until it is ended by hand. */
  get lastingSeconds(): number | null {
    const seconds = spanSeconds(this.duration, this.rules.roundSeconds);
    return seconds === 0 && this.summons.length + this.lastingChanges.length > 0 ? null : seconds;
  }

  /** It has an effect or a summons. */
  get hasPayload(): boolean {
    return this.effects.length + this.summons.length > 0;
  }

  /** What stops it from being cast as it is written. */
  get problems(): Problem[] {
    return spellProblems(this.rules, this);
  }
}

export function isSpell(item: unknown): item is Spell {
  return isRecord(item) && item.system instanceof SpellData;
}

/** What makes two copies the same spell. */
export function spellIdentity({ name, system }: { name: string; system: { key?: string } }): string {
  return system.key || fold(name);
}
