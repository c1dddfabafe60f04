import type { D20Spell } from "../../data/d20/spell.ts";
import { lastingOf } from "../../data/lasting.ts";
import type { CardContext } from "../../play/cards/card-type.ts";
import type { Draft } from "../../play/cards/draft.ts";
import { lastingEffects } from "../../play/lasting/lasting.ts";
import type { Target, Token } from "../../play/targeting/targets.ts";
import { effectAt } from "../../play/world/actors.ts";
import { lands, NO_OPPOSITION, type Opposition } from "../../rules/roll.ts";

/* D9: a spell can break another's effect. */

export interface Dispellable {
  effect: ActiveEffect.Implementation;
  on: Target;
}

/** An effect opposes the attack number that made it. */
export function dispelOpposition(effect: ActiveEffect.Implementation): Opposition {
  return { ...NO_OPPOSITION, defence: lastingOf(effect)?.strength ?? null };
}

/**
 * Whether dispelling is all that the roll decides: the spell does nothing else, or it is aimed at a summoned creature,
 * for which the summoner stands in. Otherwise the spell must land as any other, and then dispel.
 */
export function onlyDispels(
  spell: D20Spell,
  effect: ActiveEffect.Implementation,
  aimedAt: Token | null,
): boolean {
  return aimedAt?.flags.magia?.summoned?.effect === effect.uuid || !(spell.hasPayload || spell.disrupts);
}

/** The lasting effects on a target, newest first, after the one that keeps it here if it is a summons. */
export function dispellablesOn(on: Target): Dispellable[] {
  const holder = effectAt(on.token?.flags.magia?.summoned?.effect ?? "");
  const known = lastingEffects(on.actor).filter(({ lasting }) => !lasting.secret || on.actor.isOwner);
  const effects = known.map(({ effect }) => effect).reverse();
  return (holder ? [holder, ...effects] : effects).map((effect) => ({ effect, on }));
}

/** Ends an effect if the card's total is higher than the one that made it. */
export function dispel({ facts }: CardContext, draft: Draft, effect: ActiveEffect.Implementation): void {
  const isBeaten = facts.grade && lands(facts.rules.judge(facts.grade, null, dispelOpposition(effect)));
  if (isBeaten && lastingOf(effect)) draft.remove(effect);
}
