import { isActor } from "../../data/actor.ts";
import type { D20Spell } from "../../data/d20/spell.ts";
import { lastingOf } from "../../data/lasting.ts";
import type { CardContext } from "../../play/cards/card-type.ts";
import type { Draft } from "../../play/cards/draft.ts";
import { isLockOut, lastingEffects } from "../../play/lasting/lasting.ts";
import { holderOf } from "../../play/summons/holders.ts";
import { oppositionOf } from "../../play/targeting/opposition.ts";
import type { Target } from "../../play/targeting/targets.ts";
import { lands, NO_OPPOSITION, type Opposition, type RollSpec } from "../../rules/roll.ts";

/* D9: a spell can break another's effect. */

export interface Dispellable {
  effect: ActiveEffect.Implementation;
  on: Target;
}

/** An effect opposes the attack number that made it. */
export function dispelOpposition(effect: ActiveEffect.Implementation): Opposition {
  return { ...NO_OPPOSITION, defence: lastingOf(effect)?.strength ?? null };
}

/** Whether a spell does nothing but dispel. Any other must land as usual, and then dispel. */
export function onlyDispels(spell: D20Spell): boolean {
  return !spell.hasPayload && !spell.disrupts;
}

/** What must be beaten to dispel with a spell that must land too. A summoner stands in for the creature that it lands on. */
export function landAndDispel(
  roll: RollSpec,
  { actor, token, modifier }: Target,
  effect: ActiveEffect.Implementation,
): Opposition {
  const aimedAt: unknown = token?.actor;
  const opposition = oppositionOf(isActor(aimedAt) ? aimedAt : actor, roll, modifier);
  return {
    ...opposition,
    defence: Math.max(opposition.defence ?? -Infinity, dispelOpposition(effect).defence ?? 0),
  };
}

/** It does nothing but keep its spell off its bearer, so it is dispelled only on purpose. */
export function isMereLockOut({ effect }: Dispellable): boolean {
  const lasting = lastingOf(effect);
  return isLockOut(effect) && lasting?.changes.length === 0 && lasting.summons.length === 0;
}

/** The lasting effects on a target, newest first, after the one that keeps it here if it is a summons. */
export function dispellablesOn(on: Target): Dispellable[] {
  const holder = on.token && holderOf(on.token);
  const known = lastingEffects(on.actor).filter(({ lasting }) => !lasting.secret || on.actor.isOwner);
  const effects = known.reverse().map(({ effect }) => effect);
  return (holder ? [holder, ...effects] : effects).map((effect) => ({ effect, on }));
}

/** Ends an effect if the card's total is higher than the one that made it. */
export function dispel({ facts }: CardContext, draft: Draft, effect: ActiveEffect.Implementation): void {
  const isBeaten = facts.grade && lands(facts.rules.judge(facts.grade, null, dispelOpposition(effect)));
  if (isBeaten && lastingOf(effect)) draft.remove(effect);
}
