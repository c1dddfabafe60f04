import type { Change } from "../rules/changes.ts";
import type { Timer } from "../rules/timer.ts";

/** A creature or an item that a spell calls up. */
export interface Summon {
  uuid: string;
  name: string;
  count: number;
}

/** What makes an Active Effect a running spell. It is kept in `flags.magia.lasting`. */
export interface Lasting {
  card: string;
  /** The spell's identity, so that it never stacks with itself. */
  spell: string;
  caster: string;
  /** D9: the attack number that made it. */
  strength: number;
  /** Null if it is ended by hand; `until` may then say when. */
  timer: Timer | null;
  until: string;
  changes: Change[];
  /** The world time up to which its damage or healing each turn has been dealt. */
  dealtUntil: number;
  summons: Summon[];
  /** The token that summoned creatures appear beside, and the user who cast. */
  near: string;
  user: string;
  secret: boolean;
}

/** On a summoned token or item: the effect that it ends with. */
export interface Summoned {
  effect: string;
}

export function lastingOf(effect: ActiveEffect.Implementation): Lasting | null {
  return effect.flags.magia?.lasting ?? null;
}
