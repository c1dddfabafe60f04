import type { Being } from "../data/actor.ts";
import { lastingOf } from "../data/lasting.ts";
import type { SpellData } from "../data/spell.ts";
import { type Bar, NO_BAR, type Test } from "../rules/test.ts";
import { isOn } from "./settings.ts";

/** D9: an effect opposes the attack number that made it. */
export function dispelBar(effect: ActiveEffect.Implementation): Bar {
  return { ...NO_BAR, defence: lastingOf(effect)?.strength ?? null };
}

/**
 * The effect being dispelled, if that is all that the roll decides: the spell does nothing else, or it is aimed at a
 * summoned creature, for which the summoner stands in. Otherwise the spell must land as any other, and then dispel.
 */
export function soleDispel(
  spell: SpellData,
  effect: ActiveEffect.Implementation | null,
  aimedAt: TokenDocument.Implementation | null,
): ActiveEffect.Implementation | null {
  const standsIn = aimedAt?.flags.magia?.summoned?.effect === effect?.uuid;
  return standsIn || !(spell.hasPayload || spell.traits.disrupts) ? effect : null;
}

/** What a target opposes to a roll. */
export function barOf(
  target: Being,
  test: Test,
  modifier: number,
  dispelled: ActiveEffect.Implementation | null,
): Bar {
  if (dispelled?.parent === target) return dispelBar(dispelled);
  const bar = target.system.bar(test, isOn("strictDefence"));
  return bar.defence === null ? bar : { ...bar, defence: bar.defence + modifier };
}
