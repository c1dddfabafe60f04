import type { Casting } from "../rules/casting.ts";
import { parseModifier } from "../rules/changes.ts";
import { clamp } from "../rules/limits.ts";
import { type Pool, type PoolName, POOLS } from "../rules/pools.ts";
import { type Bar, counting, type RuleSet, sum, type Term, term, type Test } from "../rules/test.ts";
import type { Choices } from "./choices.ts";
import { html, list, optionalRecord, pool, record, type Schema, text } from "./fields.ts";
import { lastingOf } from "./lasting.ts";
import { ActorModel } from "./model.ts";
import { isRecord } from "./record.ts";
import type { SpellData } from "./spell.ts";
import type { ActorState, Check, Receipt } from "./state.ts";

/** An actor of one of Magia's subtypes. */
export type Being = Actor.Implementation & { system: ActorData };

/** What an attack with a weapon rolls. `boost` is the formula of one proeza's extra damage. */
export interface Strike {
  test: Test;
  damage: string;
  boost: string;
  maxBoosts: number;
}

/** Where a loss came from: `id` seeds the ids of the checks, and `card` shows those that need no card. */
export interface Occasion {
  id: string;
  card: string | null;
  secret: boolean;
}

/** What the four actor subtypes share. Each rule set answers the abstract members in its own way. */
export abstract class ActorData extends ActorModel {
  declare attributes: Record<string, number>;
  /** Typed on the sheet, and added to by effects. */
  declare bonuses: Record<string, number>;
  declare health: Pool;
  declare notes: string;
  declare ongoing: Casting | null;
  declare checks: Check[];
  declare marks: string[];
  declare receipts: Receipt[];

  static override defineSchema(): Schema {
    return {
      health: pool(),
      notes: html(),
      ongoing: optionalRecord(),
      checks: list(record()),
      marks: list(text()),
      receipts: list(record()),
    };
  }

  /** A pool that holds no number counts as empty, so that its actor still opens. */
  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    for (const name of POOLS) {
      const stored = source[name];
      if (!isRecord(stored)) continue;
      for (const key of ["value", "max"]) {
        const value = stored[key];
        if (typeof value !== "string") continue;
        stored[key] = value.trim() && Number.isFinite(Number(value)) ? Number(value) : null;
      }
    }
    return super.migrateData(source);
  }

  /** An unlinked token inherits its base actor's data, but not what that actor is in the middle of. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    const base: unknown = this.parent.token?.baseActor?.system;
    if (!(base instanceof ActorData)) return;
    if (this.ongoing?.card === base.ongoing?.card) this.ongoing = null;
    this.checks = this.checks.filter(({ id }) => !base.checks.some((check) => check.id === id));
  }

  abstract get rules(): RuleSet;
  abstract get pools(): Partial<Record<PoolName, Pool>>;
  /** The numbers that `@name` stands for in a formula. */
  abstract get formulaValues(): Record<string, number>;
  abstract get initiative(): { formula: string; tieBreaks: number[] };
  /** The statuses that follow from the numbers. */
  abstract get conditions(): string[];
  /** The choices that the dialog offers on any roll. */
  abstract get offeredChoices(): (keyof Choices)[];

  /** The translation key of why a spell of this cost cannot be cast, or null if it can. */
  abstract obstacleToCasting(cost: number, fullCost: boolean): string | null;
  /** Each test is null if its subject is not of this rule set. */
  abstract spellTest(spell: SpellData, choices: Choices): Test | null;
  abstract strike(weapon: Item.Implementation, choices: Choices): Strike | null;
  abstract skillTest(skill: string, choices: Choices): Test | null;
  abstract checkTest(check: Check, choices: Choices): Test;
  /** Whether healing can still reach it in this state. */
  abstract canBeHealed(state: ActorState): boolean;
  /** What this actor opposes to someone's roll. */
  abstract bar(test: Test, strict: boolean): Bar;
  /** How much is taken off each wound. */
  abstract soak(ignoresArmour: boolean): number;
  /** What follows from losing `lost` of a pool, which `state` already shows. */
  abstract afterLoss(state: ActorState, name: PoolName, lost: number, occasion: Occasion): ActorState;
  /** What follows from an attempt to break a long casting. */
  abstract interrupted(
    state: ActorState,
    cause: Check["cause"],
    amount: number,
    occasion: Occasion,
  ): ActorState;

  /** A player's character: not secret, and part of the party. */
  get isCharacter(): boolean {
    return false;
  }

  /** The long casting under way, if any. */
  get activeCasting(): Casting | null {
    return this.ongoing && !this.ongoing.end ? this.ongoing : null;
  }

  get state(): ActorState {
    const pools = Object.fromEntries(Object.entries(this.pools).map(([name, { value }]) => [name, value]));
    return { pools, ongoing: this.ongoing, checks: this.checks, marks: this.marks };
  }

  /** One of `bonuses`, split into the running spells that give it and the rest. */
  bonusTerms(kind: string): Term[] {
    const spells = this.parent.appliedEffects.flatMap((effect) =>
      (lastingOf(effect)?.changes ?? [])
        .filter((change) => change.kind === kind)
        .map((change) => term("MAGIA.Term.spell", parseModifier(change.value) ?? 0, effect.name)),
    );
    return counting(...spells, term("MAGIA.Term.bonus", (this.bonuses[kind] ?? 0) - sum(spells)));
  }

  /** Fills an empty value with the maximum, and keeps any other within it. */
  protected settlePool(settled: Pool, max: number = settled.max): void {
    settled.value = clamp(settled.value ?? settled.max, 0, max);
  }
}

export function isBeing(actor: unknown): actor is Being {
  return isRecord(actor) && actor.system instanceof ActorData;
}
