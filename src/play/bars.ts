import type { Being } from "../data/actor.ts";
import { lastingOf } from "../data/lasting.ts";
import { type Bar, NO_BAR, type Test } from "../rules/test.ts";
import { isOn } from "./settings.ts";

/** What a target opposes to a roll. D9: the bearer of an effect being dispelled opposes the number that made it. */
export function barOf(
  target: Being,
  test: Test,
  modifier: number,
  dispelled: ActiveEffect.Implementation | null,
): Bar {
  if (dispelled?.parent === target) return { ...NO_BAR, defence: lastingOf(dispelled)?.strength ?? null };
  const bar = target.system.bar(test, isOn("strictDefence"));
  return bar.defence === null ? bar : { ...bar, defence: bar.defence + modifier };
}
