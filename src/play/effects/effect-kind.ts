import type { EffectParts } from "../../foundry/effects.ts";
import type { Change, ChangeKind } from "../../rules/changes.ts";
import { Registry } from "../../rules/registry.ts";
import type { RuleSetId } from "../../rules/roll.ts";
import type { Occasion } from "../cards/check-type.ts";
import type { Draft } from "../cards/draft.ts";
import type { Formula } from "../world/dice.ts";

/** A spell that is taking effect on one actor. */
export interface Landing {
  draft: Draft;
  /** A save has halved it. */
  halved: boolean;
  /** Its damage ignores armour. */
  pierces: boolean;
  occasion: Occasion;
}

/** One kind of thing that a spell can do. `ChangeKind` says how it is entered, checked and named. */
export interface EffectKind extends ChangeKind {
  /** With the timing `once`: what the amount that was rolled does. */
  apply?(amount: number, landing: Landing): void;
  /** Whether any amount would change nothing as things stand, so that a turn need not roll it. */
  isIdle?(draft: Draft): boolean;
  /** With `lasting`: what the Active Effect gives its bearer. */
  whileLasting?(value: string): { additions?: EffectParts["additions"]; statuses?: string[] };
  /** With `turn`: the kind that is rolled and applied each turn. */
  eachTurn?: EffectKind;
}

export const effectKinds = new Registry<EffectKind>();

/** The changes that act on each of their bearer's turns, as the formulas to roll then. */
export function turnFormulas(ruleSet: RuleSetId, changes: Change[]): Formula[] {
  return changes.flatMap(({ kind, value }) => {
    const dealt = effectKinds.get(ruleSet, kind)?.eachTurn;
    return dealt ? [{ kind: dealt.id, formula: value }] : [];
  });
}
